// Sample Student, 1155000000, sample@example.edu

#include <iostream>
#include "RushHour.h"
using namespace std;

RushHour::RushHour(const string g[]) {
    grid[0] = "########";
    for (int x = 0; x <= 5; x++)
        grid[x + 1] = g[x];
    grid[7] = "########";
}

bool RushHour::locateCar(int car, int &row, int &col) {
    for (int x = 0; x <= 7; x++)
        for (int y = 0; y <= 7; y++)
            if (car > -1 && car < 10 && grid[x][y] == car + 48) {
                row = x;
                col = y;
                return true;
            }
    return false;
}

int RushHour::moveCar(int car, int step) {
    int x, y;
    if (locateCar(car, x, y) == false || step == 0)
        return 1;
    if (grid[x][y + 1] != grid[x][y])
        return 1; // TODO up and down

    string temp = grid[x];
    int moves = 0;
    while (step > 0) {
        // take the dot in front of the car and put it behind
        int front = temp.rfind(car + 48) + 1;
        if (front == 8 || temp[front] != '.')
            return 2;
        temp.erase(front, 1);
        temp.insert(y, ".");
        y++, step--, moves++;
    }
    while (step < 0) {
        if (temp[y - 1] != '.')
            return 2;
        temp.erase(y - 1, 1);
        temp.insert(temp.rfind(car + 48) + 1, ".");
        y--, step++, moves++;
    }
    grid[x] = temp;
    totalSteps += moves;
    return 0;
}

bool RushHour::isSolved() {
    return grid[3][7] != '.';
}

int RushHour::getTotalSteps() {
    return totalSteps;
}

void RushHour::print() {
    for (int x = 0; x <= 7; x++)
        cout << grid[x] << endl;
    cout << "Steps: " << totalSteps << endl;
}
