/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include <iostream>
#include <string>
#include "RushHour.h"
using namespace std;

int main()
{
    string initial[6];
    cout << "Enter initial grid: ";
    for (int r = 0; r <= 5; r++)
    {
        cin >> initial[r];
    }
    RushHour myGame(initial);
    myGame.print();

    // the player has 100 steps
    while (myGame.isSolved() == false && myGame.getTotalSteps() <= 100)
    {
        int whichCar = 0;
        int howFar = 0;
        cout << "Move a Car: ";
        cin >> whichCar >> howFar;
        int status = myGame.moveCar(whichCar, howFar);
        if (status == 0)
        {
            myGame.print();
        }
        else if (status == 1)
        {
            cout << "Invalid car or step! Try again.\n";
        }
        else
        {
            cout << "Hit! Try again.\n";
        }
    }

    if (myGame.isSolved())
    {
        cout << "Congrats! You finished in " << myGame.getTotalSteps() << " steps.\n";
    }
    else
    {
        cout << "Oops! You could not solve in 100 steps.\n";
    }
    return 0;
}
