// Sample Student, 1155000000, sample@example.edu
#include "RushHour.h"
#include <iostream>
using namespace std;

int main() {
    string lot[6];
    cout << "Enter initial grid: ";
    for (int a = 0; a < 6; a++) cin >> lot[a];
    RushHour level(lot);

    // One round: show the board, then get a valid move
    bool won = false;
    for (int used = 0; used < 100 && !won; used = level.getTotalSteps()) {
        level.print();
        for (int problem = -1; problem != 0;) {
            int plate = 0, tiles = 0;
            cout << "Move a car: ";
            cin >> plate >> tiles;
            problem = level.moveCar(plate, tiles);
            if (problem == 1) cout << "Invalid car or step! Try again.\n";
            if (problem == 2) cout << "Hit! Try again.\n";
        }
        won = level.isSolved();
    }

    if (won) cout << "Congrats! You finished in " << level.getTotalSteps() << " steps.\n";
    else cout << "Oops! You could not solve in 100 steps.\n";
    return 0;
}
