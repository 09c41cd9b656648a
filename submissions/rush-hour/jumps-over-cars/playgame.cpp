/*
 * playgame.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */

#include <iostream>
#include "RushHour.h"
using namespace std;

const int ROWS = 6;
const int MAX = 100;

int main() {
    string data[ROWS];
    cout << "Enter initial grid: ";
    for (int idx = 0; idx < ROWS; idx++)
        cin >> data[idx];

    RushHour *game = new RushHour(data);
    int flag = 0;
    while (game->getTotalSteps() < MAX && !game->isSolved()) {
        /* only show the board when it has changed */
        if (flag == 0)
            game->print();
        int carNo = 0, stepNo = 0;
        cout << "Move a car: ";
        cin >> carNo >> stepNo;
        flag = game->moveCar(carNo, stepNo);
        if (flag == 1)
            cout << "Invalid car or step! Try again." << endl;
        if (flag == 2)
            cout << "Hit! Try again." << endl;
    }
    game->print();
    if (game->isSolved())
        cout << "Congrats! You finished in " << game->getTotalSteps() << " steps." << endl;
    else
        cout << "Oops! You could not solve in " << MAX << " steps." << endl;
    delete game;
    return 0;
}
