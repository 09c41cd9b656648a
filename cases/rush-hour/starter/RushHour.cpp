// Name:
// Student ID:
// E-mail:

// Keep all six functions, finished or not: the tests cannot be built if one is missing.

#include <iostream>
#include "RushHour.h"
using namespace std;

RushHour::RushHour(const string g[]) {
    // TODO: fill all eight rows of grid, and set totalSteps.
}

bool RushHour::locateCar(int car, int &row, int &col) {
    // TODO: find the car's topmost or leftmost tile.
    return false;
}

int RushHour::moveCar(int car, int step) {
    // TODO: check the move, and make it if it is valid.
    return 1;
}

bool RushHour::isSolved() {
    // TODO: look at the exit hole.
    return false;
}

int RushHour::getTotalSteps() {
    // TODO: say how many steps have been used.
    return 0;
}

void RushHour::print() {
    // TODO: print the grid and the steps.
}
