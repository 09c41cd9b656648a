// Sample Student, 1155000000, sample@example.edu
#include "RushHour.h"
#include <iostream>
using namespace std;

struct Vehicle {
    int row, col, length;
    bool vertical;
};

// The n-th tile along the vehicle's line, counted from its position
char &along(string lot[], Vehicle v, int n) {
    return v.vertical ? lot[v.row + n][v.col] : lot[v.row][v.col + n];
}

RushHour::RushHour(const string g[]) {
    for (int a = 0; a < 8; a++) grid[a] = "########";
    for (int a = 0; a < 6; a++) grid[a + 1] = g[a];
    totalSteps = 0;
}

bool RushHour::locateCar(int car, int &row, int &col) {
    for (int a = 0; a < 8; a++) {
        for (int b = 0; b < 8; b++) {
            if (grid[a][b] == '#' || grid[a][b] == '.') continue;
            if (grid[a][b] - '0' != car) continue;
            row = a;
            col = b;
            return true;
        }
    }
    return false;
}

int RushHour::moveCar(int car, int step) {
    Vehicle v = {0, 0, 1, false};
    if (!locateCar(car, v.row, v.col) || step == 0) return 1;
    char plate = grid[v.row][v.col];
    v.vertical = grid[v.row + 1][v.col] == plate;
    int room = 8 - (v.vertical ? v.row : v.col);
    while (v.length < room && along(grid, v, v.length) == plate) v.length++;

    // Only one of these two loops runs
    int used = 0;
    for (int n = v.length; n < v.length + step; n++, used++) {
        if (n >= room || along(grid, v, n) != '.') return 2;
    }
    for (int n = -1; n >= step; n--, used++) {
        if (along(grid, v, n) != '.') return 2;
    }

    for (int n = 0; n < v.length; n++) along(grid, v, n) = '.';
    for (int n = 0; n < v.length; n++) along(grid, v, n + step) = plate;
    totalSteps += used;
    return 0;
}

bool RushHour::isSolved() {
    return grid[3][6] == '0' && grid[3][7] == '0';
}

int RushHour::getTotalSteps() { return totalSteps; }

void RushHour::print() {
    for (int a = 0; a < 8; a++) cout << grid[a] << '\n';
    cout << "Steps: " << totalSteps << '\n';
}
