// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

const int N = 8;

// The tile at (r, c), with everything off the board counted as wall
char tileAt(const string board[], int r, int c) {
    if (r < 0 || r >= N || c < 0 || c >= N)
        return '#';
    return board[r][c];
}

RushHour::RushHour(const string g[]) {
    totalSteps = 0;
    for (int c = 0; c < N; c++) {
        grid[0] += '#';
        grid[N - 1] += '#';
    }
    for (int r = 0; r < N - 2; r++)
        grid[r + 1] = g[r];
}

// Goes column by column; the first tile met is still the top or left one
bool RushHour::locateCar(int car, int &row, int &col) {
    bool found = false;
    for (int c = 0; c < N && !found; c++)
        for (int r = 0; r < N && !found; r++)
            if (car >= 0 && car <= 9 && grid[r][c] - '0' == car) {
                found = true;
                row = r;
                col = c;
            }
    return found;
}

// Works on a copy, which replaces the grid only if the whole move succeeds
int RushHour::moveCar(int car, int step) {
    int r, c;
    if (step == 0 || !locateCar(car, r, c))
        return 1;

    string trial[N];
    for (int i = 0; i < N; i++)
        trial[i] = grid[i];

    char id = grid[r][c];
    int sign = step < 0 ? -1 : 1;
    int dr = tileAt(grid, r + 1, c) == id ? sign : 0;
    int dc = dr == 0 ? sign : 0;
    // make (r, c) the back of the car
    while (tileAt(grid, r - dr, c - dc) == id) {
        r -= dr;
        c -= dc;
    }
    for (int n = 0; n < step * sign; n++, r += dr, c += dc) {
        int fr = r, fc = c;
        while (tileAt(trial, fr, fc) == id) {
            fr += dr;
            fc += dc;
        }
        if (tileAt(trial, fr, fc) != '.')
            return 2;
        trial[fr][fc] = id;
        trial[r][c] = '.';
    }

    for (int i = 0; i < N; i++)
        grid[i] = trial[i];
    totalSteps += step * sign;
    return 0;
}

bool RushHour::isSolved() {
    return tileAt(grid, 3, N - 1) == '0';
}

int RushHour::getTotalSteps() {
    return totalSteps;
}

void RushHour::print() {
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++)
            cout << grid[r][c];
        cout << endl;
    }
    cout << "Steps: " << totalSteps << endl;
}
