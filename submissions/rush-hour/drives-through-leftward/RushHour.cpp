// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

// Set up the board, with a wall above and below
RushHour::RushHour(const string g[]) {
    grid[0] = "########";
    for (int i = 0; i < 6; i++) {
        grid[i + 1] = g[i];
    }
    grid[7] = "########";
    totalSteps = 0;
}

// Search from the top left, so the first match is the position
bool RushHour::locateCar(int car, int &row, int &col) {
    if (car < 0 || car > 9) {
        return false;
    }
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < 8; j++) {
            if (grid[i][j] == car + '0') {
                row = i;
                col = j;
                return true;
            }
        }
    }
    return false;
}

// Check the way, then move the car
int RushHour::moveCar(int car, int step) {
    int row, col;
    if (!locateCar(car, row, col) || step == 0) {
        return 1;
    }
    // No car can go this far, and the sums below could overflow
    if (step < -7 || step > 7) {
        return 2;
    }
    char c = car + '0';
    int length = 2;

    if (grid[row][col + 1] == c) {
        if (col + 2 < 8 && grid[row][col + 2] == c) {
            length = 3;
        }
        if (step > 0) {
            // right
            for (int j = col + length; j < col + length + step; j++) {
                if (j > 7 || grid[row][j] != '.') {
                    return 2;
                }
            }
        } else {
            // left
            for (int j = col - 2; j >= col + step; j--) {
                if (grid[row][j] != '.') {
                    return 2;
                }
            }
        }
        for (int k = 0; k < length; k++) {
            grid[row][col + k] = '.';
        }
        for (int k = 0; k < length; k++) {
            grid[row][col + step + k] = c;
        }
    } else {
        if (grid[row + 2][col] == c) {
            length = 3;
        }
        if (step > 0) {
            // down
            for (int i = row + length; i < row + length + step; i++) {
                if (grid[i][col] != '.') {
                    return 2;
                }
            }
        } else {
            // up
            for (int i = row - 1; i >= row + step; i--) {
                if (grid[i][col] != '.') {
                    return 2;
                }
            }
        }
        for (int k = 0; k < length; k++) {
            grid[row + k][col] = '.';
        }
        for (int k = 0; k < length; k++) {
            grid[row + step + k][col] = c;
        }
    }

    if (step > 0) {
        totalSteps += step;
    } else {
        totalSteps -= step;
    }
    return 0;
}

// Car 0 is in the exit
bool RushHour::isSolved() {
    return grid[3][7] == '0';
}

// How many steps have been used
int RushHour::getTotalSteps() {
    return totalSteps;
}

// Show the board and the steps so far
void RushHour::print() {
    for (int i = 0; i < 8; i++) {
        cout << grid[i] << endl;
    }
    cout << "Steps: " << totalSteps << endl;
}
