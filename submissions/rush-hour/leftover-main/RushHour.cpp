/*
 * RushHour.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */
#include <cstdlib>
#include <iostream>
#include "RushHour.h"
using namespace std;

RushHour::RushHour(const string g[]) {
    grid[0] = "########";
    grid[7] = "########";
    for (int p = 1; p < 7; p++) { grid[p] = g[p - 1]; }
    totalSteps = 0;
}

bool RushHour::locateCar(int car, int &row, int &col) {
    if (car < 0) { return false; }
    if (car > 9) { return false; }
    for (int p = 0; p < 8; p++) {
        for (int q = 0; q < 8; q++) {
            if (int(grid[p][q]) == 48 + car) { row = p; col = q; return true; }
        }
    }
    return false;
}

int RushHour::moveCar(int car, int step) {
    int p, q;
    if (!locateCar(car, p, q)) { return 1; }
    if (step == 0) { return 1; }
    char k = grid[p][q];
    int v = grid[p + 1][q] == k; // 1 if vertical
    int h = !v;
    int size = (q + 2 * h < 8 && grid[p + 2 * v][q + 2 * h] == k) ? 3 : 2;
    // look ahead
    for (int m = 1; m <= abs(step); m++) {
        int gap = step > 0 ? size - 1 + m : -m;
        if (q + gap * h > 7 || grid[p + gap * v][q + gap * h] != '.') { return 2; }
    }
    // rub out and draw again
    for (int m = 0; m < size; m++) { grid[p + m * v][q + m * h] = '.'; }
    p += step * v;
    q += step * h;
    for (int m = 0; m < size; m++) { grid[p + m * v][q + m * h] = k; }
    totalSteps += abs(step);
    return 0;
}

bool RushHour::isSolved() { return grid[3][7] == '0'; }

int RushHour::getTotalSteps() { return totalSteps; }

void RushHour::print() {
    for (int p = 0; p < 8; p++) { cout << grid[p] << endl; }
    cout << "Steps: " << totalSteps << endl;
}

// testing
int main() {
    string test[6] = {"#11...2#", "#3..4.2#", "#3004.2.", "#3..4..#", "#5...66#", "#5.777.#"};
    RushHour t(test);
    t.moveCar(1, 1);
    t.print();
    return 0;
}
