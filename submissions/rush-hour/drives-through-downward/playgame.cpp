// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

int main() {
    // Step 1: read the puzzle
    string g[6];
    cout << "Enter initial grid: ";
    for (int i = 0; i < 6; i++) {
        cin >> g[i];
    }
    RushHour game(g);

    // Steps 2 to 4: play
    while (!game.isSolved() && game.getTotalSteps() < 100) {
        game.print();
        int result;
        do {
            int car = 0, step = 0;
            cout << "Move a car: ";
            cin >> car >> step;
            result = game.moveCar(car, step);
            if (result == 1) {
                cout << "Invalid car or step! Try again." << endl;
            } else if (result == 2) {
                cout << "Hit! Try again." << endl;
            }
        } while (result != 0);
    }

    // Step 5: the result
    game.print();
    if (game.isSolved()) {
        cout << "Congrats! You finished in " << game.getTotalSteps() << " steps." << endl;
    } else {
        cout << "Oops! You could not solve in 100 steps." << endl;
    }
    return 0;
}
