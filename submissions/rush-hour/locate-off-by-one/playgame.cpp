// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

int main() {
    string r1, r2, r3, r4, r5, r6;
    cout << "Enter initial grid: ";
    cin >> r1 >> r2 >> r3 >> r4 >> r5 >> r6;
    string all[6] = {r1, r2, r3, r4, r5, r6};
    RushHour RH(all);
    RH.print();

    int state = 0; // 0 playing, 1 won, 2 lost
    while (state == 0) {
        int car = 0, step = 0;
        cout << "Move a car: ";
        cin >> car >> step;
        int check = RH.moveCar(car, step);
        if (check == 1) {
            cout << "Invalid car or step! Try again." << endl;
        } else if (check == 2) {
            cout << "Hit! Try again." << endl;
        } else {
            RH.print();
            if (RH.getTotalSteps() > 99) state = 2;
            if (RH.isSolved()) state = 1;
        }
    }
    if (state == 1) cout << "Congrats! You finished in " << RH.getTotalSteps() << " steps." << endl;
    if (state == 2) cout << "Oops! You could not solve in 100 steps." << endl;
    return 0;
}
