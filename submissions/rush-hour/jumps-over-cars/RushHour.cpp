/*
 * RushHour.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */

#include <cstdlib>
#include <iostream>
#include "RushHour.h"
using namespace std;

/* Constructor */
RushHour::RushHour(const string g[]) {
    totalSteps = 0;
    grid[0] = "########";
    grid[7] = grid[0];
    for (int idx = 6; idx > 0; idx--)
        grid[idx] = g[idx - 1];
}

/* Find a car */
bool RushHour::locateCar(int car, int &row, int &col) {
    if (car > 9 || car < 0)
        return false;
    for (int y = 1; y < 7; y++)
        for (int x = 1; x < 8; x++)
            if (grid[y].at(x) == char(car + 48)) {
                row = y;
                col = x;
                return true;
            }
    return false;
}

/* Move a car */
int RushHour::moveCar(int car, int step) {
    int ys[3], xs[3], count = 0;
    if (step == 0 || !locateCar(car, ys[0], xs[0]))
        return 1;

    // remember each piece of the car
    char piece = char(car + 48);
    for (int y = 1; y < 7; y++)
        for (int x = 1; x < 8; x++)
            if (grid[y][x] == piece) {
                ys[count] = y;
                xs[count] = x;
                count++;
            }
    int dy = 0, dx = 0;
    if (ys[0] == ys[1])
        dx = step;
    else
        dy = step;

    // is there room at the new place?
    for (int p = 0; p < count; p++) {
        int newY = ys[p] + dy, newX = xs[p] + dx;
        if (newY < 0 || newY > 7 || newX < 0 || newX > 7)
            return 2;
        if (grid[newY][newX] != '.' && grid[newY][newX] != piece)
            return 2;
    }
    for (int p = 0; p < count; p++)
        grid[ys[p]][xs[p]] = '.';
    for (int p = 0; p < count; p++)
        grid[ys[p] + dy][xs[p] + dx] = piece;
    totalSteps += abs(step);
    return 0;
}

/* Has car 0 got out? */
bool RushHour::isSolved() {
    return grid[3].at(7) == '0';
}

/* Getter */
int RushHour::getTotalSteps() {
    return totalSteps;
}

/* Output */
void RushHour::print() {
    for (int y = 0; y < 8; y++)
        cout << grid[y] << endl;
    cout << "Steps: " << totalSteps << endl;
}
