// Sample Student, 1155000000, sample@example.edu

#include <cctype>
#include <cstdlib>
#include <iostream>
#include "RushHour.h"
using namespace std;

// Joins the rows, so that one step right is +1 and one step down is +8.
string flatten(const string rows[]) {
    string all;
    for (int i = 0; i < 8; i++) all += rows[i];
    return all;
}

RushHour::RushHour(const string g[]) {
    const string wall = "########";
    int next = 0;
    grid[next++] = wall;
    while (next < 7) {
        grid[next] = g[next - 1];
        next++;
    }
    grid[next] = wall;
    totalSteps = 0;
}

bool RushHour::locateCar(int car, int &row, int &col) {
    string all = flatten(grid);
    for (int pos = 0; pos < 64; pos++) {
        if (isdigit(all[pos]) && all[pos] - '0' == car) {
            row = pos / 8;
            col = pos % 8;
            return true;
        }
    }
    return false;
}

int RushHour::moveCar(int car, int step) {
    int row = -1, col = -1;
    locateCar(car, row, col);
    if (row == -1 || step == 0) return 1;

    string all = flatten(grid);
    char digit = grid[row][col];
    int head = all.find(digit), tail = all.rfind(digit);
    int stride = all[head + 1] == digit ? 1 : 8;
    if (step > 0) swap(head, tail);
    else stride = -stride;

    // After the exit comes the next row's wall, so nothing can get out.
    for (int left = abs(step); left > 0; left--) {
        head += stride;
        if (all[head] != '.') return 2;
        swap(all[head], all[tail]);
        tail += stride;
    }
    for (int i = 0; i < 8; i++) grid[i] = all.substr(i * 8, 8);
    totalSteps += abs(step);
    return 0;
}

bool RushHour::isSolved() {
    return flatten(grid)[31] == '0';
}

int RushHour::getTotalSteps() {
    return totalSteps;
}

void RushHour::print() {
    int i = 0;
    while (i < 8) cout << grid[i++] << endl;
    cout << "Steps: " << totalSteps << endl;
}
