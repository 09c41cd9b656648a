// Do not change this file. Your work is always built with the original.
#ifndef RUSHHOUR_H
#define RUSHHOUR_H

#include <string>
using namespace std;

class RushHour {
public:
    RushHour(const string g[]);
    bool locateCar(int car, int &row, int &col);
    int moveCar(int car, int step);
    bool isSolved();
    int getTotalSteps();
    void print();

private:
    string grid[8];
    int totalSteps;
    bool isFree(int row, int col);
};

#endif
