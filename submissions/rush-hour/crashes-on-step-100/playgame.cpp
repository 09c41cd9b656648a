/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include <iostream>
#include "RushHour.h"
using namespace std;

void readGrid(string rows[]) {
   cout << "Enter initial grid: ";
   for (int k = 0; k != 6; ++k) cin >> rows[k];
}

// returns true if the player wins
bool play(RushHour &rush) {
   rush.print();
   while (rush.getTotalSteps() <= 99) {
      int car = 0, step = 0;
      cout << "Move a car: ";
      cin >> car >> step;
      int outcome = rush.moveCar(car, step);
      if (outcome == 2) cout << "Hit! Try again." << endl;
      else if (outcome == 1) cout << "Invalid car or step! Try again." << endl;
      else rush.print();
      if (rush.isSolved()) return true;
   }
   return false;
}

int main() {
   string rows[6];
   readGrid(rows);
   RushHour rush(rows);
   if (play(rush)) cout << "Congrats! You finished in " << rush.getTotalSteps() << " steps." << endl;
   else cout << "Oops! You could not solve in 100 steps." << endl;
}
