// Name: Course Staff
// Student ID: 1155000000
// E-mail: staff@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

const int STEP_LIMIT = 100;

int main() {
    string rows[6];
    cout << "Enter initial grid: ";
    for (string &row : rows) {
        if (!(cin >> row)) {
            return 0;
        }
    }
    RushHour puzzle(rows);
    puzzle.print();

    while (!puzzle.isSolved() && puzzle.getTotalSteps() < STEP_LIMIT) {
        int car, step;
        cout << "Move a car: ";
        if (!(cin >> car >> step)) {
            return 0;
        }
        const int result = puzzle.moveCar(car, step);
        if (result == 1) {
            cout << "Invalid car or step! Try again." << endl;
        } else if (result == 2) {
            cout << "Hit! Try again." << endl;
        } else {
            puzzle.print();
        }
    }

    // Asked first, so that a move which solves the puzzle wins even at the limit.
    if (puzzle.isSolved()) {
        cout << "Congrats! You finished in " << puzzle.getTotalSteps() << " steps." << endl;
    } else {
        cout << "Oops! You could not solve in " << STEP_LIMIT << " steps." << endl;
    }
    return 0;
}
