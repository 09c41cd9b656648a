// Name: Course Staff
// Student ID: 1155000000
// E-mail: staff@example.edu

#include <cstdlib>
#include <iostream>
#include "RushHour.h"
using namespace std;

const int SIZE = 8;
const int EXIT_ROW = 3;
const int EXIT_COL = 7;
const char EMPTY = '.';

// What moveCar returns.
const int MOVED = 0;
const int INVALID = 1;
const int HIT = 2;

// Static, because this file is also linked with students' clients, whose functions may have any name.
static bool holds(const string grid[], int row, int col, char symbol) {
    return row >= 0 && row < SIZE && col >= 0 && col < SIZE && grid[row][col] == symbol;
}

RushHour::RushHour(const string g[]) : totalSteps(0) {
    grid[0] = grid[SIZE - 1] = "########";
    for (int row = 1; row < SIZE - 1; row++) {
        grid[row] = g[row - 1];
    }
}

bool RushHour::locateCar(int car, int &row, int &col) {
    // Otherwise car -2 would be found on an empty tile: '0' - 2 is '.'.
    if (car < 0 || car > 9) {
        return false;
    }
    // In reading order, a car's first tile is its topmost or leftmost.
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++) {
            if (grid[r][c] == '0' + car) {
                row = r;
                col = c;
                return true;
            }
        }
    }
    return false;
}

int RushHour::moveCar(int car, int step) {
    int row = 0, col = 0;
    if (step == 0 || !locateCar(car, row, col)) {
        return INVALID;
    }
    const char symbol = grid[row][col];
    const int right = holds(grid, row, col + 1, symbol) ? 1 : 0;
    const int down = 1 - right;
    const int length = holds(grid, row + 2 * down, col + 2 * right, symbol) ? 3 : 2;

    // Every tile that the leading end enters must be empty. Offsets count from the car's position.
    const int direction = step > 0 ? 1 : -1;
    const int leadingEnd = step > 0 ? length - 1 : 0;
    for (int travelled = 0; travelled != step; travelled += direction) {
        const int offset = leadingEnd + travelled + direction;
        if (!holds(grid, row + offset * down, col + offset * right, EMPTY)) {
            return HIT;
        }
    }

    // Clear first: the old and new places may overlap.
    for (int offset = 0; offset < length; offset++) {
        grid[row + offset * down][col + offset * right] = EMPTY;
    }
    for (int offset = step; offset < step + length; offset++) {
        grid[row + offset * down][col + offset * right] = symbol;
    }
    totalSteps += abs(step);
    return MOVED;
}

bool RushHour::isSolved() {
    return grid[EXIT_ROW][EXIT_COL] == '0';
}

int RushHour::getTotalSteps() {
    return totalSteps;
}

void RushHour::print() {
    for (const string &row : grid) {
        cout << row << endl;
    }
    cout << "Steps: " << totalSteps << endl;
}
