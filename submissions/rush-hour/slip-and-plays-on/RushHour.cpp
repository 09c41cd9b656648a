/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include <iostream>
#include <string>
#include "RushHour.h"
using namespace std;

// helper: is every tile in this rectangle empty?
bool areaClear(string map[], int r1, int c1, int r2, int c2)
{
    if (r1 < 0 || c1 < 0 || r2 > 7 || c2 > 7)
    {
        return false;
    }
    for (int r = r1; r <= r2; r++)
    {
        for (int c = c1; c <= c2; c++)
        {
            if (map[r][c] != '.')
            {
                return false;
            }
        }
    }
    return true;
}

// helper: paint a rectangle
void paint(string map[], int r1, int c1, int r2, int c2, char with)
{
    for (int r = r1; r <= r2; r++)
    {
        for (int c = c1; c <= c2; c++)
        {
            map[r][c] = with;
        }
    }
}

RushHour::RushHour(const string g[])
{
    grid[0] = grid[7] = "########";
    for (int r = 1; r <= 6; r++)
    {
        grid[r] = g[r - 1];
    }
    totalSteps = 0;
}

bool RushHour::locateCar(int car, int& row, int& col)
{
    for (int r = 1; r <= 6; r++)
    {
        for (int c = 1; c <= 6; c++)
        {
            if (string(1, grid[r][c]) == to_string(car))
            {
                row = r;
                col = c;
                return true;
            }
        }
    }
    return false;
}

int RushHour::moveCar(int car, int step)
{
    int r1 = 0, c1 = 0;
    bool exists = locateCar(car, r1, c1);
    if (exists == false || step == 0)
    {
        return 1;
    }
    // find the other end
    char name = grid[r1][c1];
    int r2 = r1, c2 = c1;
    while (c2 < 7 && grid[r1][c2 + 1] == name) c2++;
    while (grid[r2 + 1][c1] == name) r2++;

    int down = (r2 > r1) ? step : 0;
    int across = (c2 > c1) ? step : 0;
    bool clear;
    if (across > 0) clear = areaClear(grid, r1, c2 + 1, r2, c2 + step);
    else if (across < 0) clear = areaClear(grid, r1, c1 + step, r2, c1 - 1);
    else if (down > 0) clear = areaClear(grid, r2 + 1, c1, r2 + step, c2);
    else clear = areaClear(grid, r1 + step, c1, r1 - 1, c2);
    if (!clear)
    {
        return 2;
    }
    paint(grid, r1, c1, r2, c2, '.');
    paint(grid, r1 + down, c1 + across, r2 + down, c2 + across, name);
    totalSteps += (step < 0) ? -step : step;
    return 0;
}

bool RushHour::isSolved()
{
    return (grid[3][7] == '0');
}

int RushHour::getTotalSteps()
{
    return totalSteps;
}

void RushHour::print()
{
    for (int r = 0; r <= 7; r++)
    {
        cout << grid[r] << "\n";
    }
    cout << "Steps: " << getTotalSteps() << "\n";
}
