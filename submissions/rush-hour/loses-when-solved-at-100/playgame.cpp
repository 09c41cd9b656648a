// Sample Student, 1155000000, sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

int main() {
    string layout[6];
    cout << "Enter initial grid: ";
    for (int i = 0; i < 6; i++) cin >> layout[i];
    RushHour board(layout);
    board.print();

    while (true) {
        int number = 0, distance = 0;
        cout << "Move a car: ";
        cin >> number >> distance;
        int error = board.moveCar(number, distance);
        if (error) {
            if (error == 1) cout << "Invalid car or step! ";
            else cout << "Hit! ";
            cout << "Try again." << endl;
            continue;
        }
        board.print();
        // Out of steps?
        if (board.getTotalSteps() >= 100) {
            cout << "Oops! You could not solve in 100 steps." << endl;
            break;
        }
        // Out of the car park?
        if (board.isSolved()) {
            cout << "Congrats! You finished in " << board.getTotalSteps() << " steps." << endl;
            break;
        }
    }
    return 0;
}
