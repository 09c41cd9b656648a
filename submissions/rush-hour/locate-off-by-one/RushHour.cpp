// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

RushHour::RushHour(const string g[]) {
    int i = 0;
    grid[i] = "########";
    for (i = 1; i < 7; i++) grid[i] = g[i-1];
    grid[i] = "########";
    totalSteps = 0;
}

// gives the row number and column number of the car
bool RushHour::locateCar(int car, int &row, int &col) {
    if (!(car >= 0 && car <= 9)) return false;
    for (int rowNo = 1; rowNo <= 8; rowNo++) {
        for (int colNo = 1; colNo <= 8; colNo++) {
            if (grid[rowNo-1][colNo-1] == '0' + car) {
                row = rowNo;
                col = colNo;
                return true;
            }
        }
    }
    return false;
}

int RushHour::moveCar(int car, int step) {
    int R = 0, C = 0;
    if (step == 0 || locateCar(car, R, C) == 0) return 1;
    R--; C--; // arrays start at 0
    char ch = '0' + car;
    bool isRow = (grid[R][C+1] == ch);
    int len = 2;
    if (isRow && C < 6 && grid[R][C+2] == ch) len++;
    if (!isRow && grid[R+2][C] == ch) len++;
    int dist = step;
    if (dist < 0) dist = 0 - dist;

    // test
    for (int d = 1; d <= dist; d++) {
        if (isRow && step > 0 && (C+len-1+d == 8 || grid[R][C+len-1+d] != '.')) return 2;
        if (isRow && step < 0 && grid[R][C-d] != '.') return 2;
        if (!isRow && step > 0 && grid[R+len-1+d][C] != '.') return 2;
        if (!isRow && step < 0 && grid[R-d][C] != '.') return 2;
    }
    // move, front tile first
    for (int d = 0; d < len; d++) {
        int t = (step > 0) ? len-1-d : d;
        if (isRow) {
            grid[R][C+t+step] = ch;
            grid[R][C+t] = '.';
        } else {
            grid[R+t+step][C] = ch;
            grid[R+t][C] = '.';
        }
    }
    totalSteps += dist;
    return 0;
}

bool RushHour::isSolved() {
    bool solved = false;
    if (grid[3][7] == '0') solved = true;
    return solved;
}

int RushHour::getTotalSteps() {
    return totalSteps;
}

void RushHour::print() {
    for (int rowNo = 1; rowNo <= 8; rowNo++) cout << grid[rowNo-1] << endl;
    cout << "Steps: " << totalSteps << endl;
}
