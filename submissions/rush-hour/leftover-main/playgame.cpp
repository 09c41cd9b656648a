/*
 * playgame.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */
#include <iostream>
#include "RushHour.h"
using namespace std;

void warn(int why) {
    if (why == 1) { cout << "Invalid car or step! Try again." << endl; }
    else { cout << "Hit! Try again." << endl; }
}

void goodbye(bool win, int steps) {
    if (win) { cout << "Congrats! You finished in " << steps << " steps." << endl; }
    else { cout << "Oops! You could not solve in 100 steps." << endl; }
}

int main() {
    string in[6];
    cout << "Enter initial grid: ";
    for (int p = 0; p < 6; p++) { cin >> in[p]; }
    RushHour t(in);
    t.print();
    // main loop
    while (!(t.isSolved() || t.getTotalSteps() >= 100)) {
        int k = 0, m = 0;
        cout << "Move a car: ";
        cin >> k >> m;
        int why = t.moveCar(k, m);
        if (why > 0) { warn(why); }
        else { t.print(); }
    }
    goodbye(t.isSolved(), t.getTotalSteps());
    return 0;
}
