/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include "RushHour.h"
#include <iostream>

// Copies the rows in and adds the walls
RushHour::RushHour(const string g[])
{
    this->totalSteps = 0;
    this->grid[0].assign(8, '#');
    this->grid[7].assign(8, '#');
    for (int line = 1; line < 7; ++line)
        this->grid[line] = g[line - 1];
}

// Tells where a car starts, if it is there
bool RushHour::locateCar(int car, int& row, int& col)
{
    // Searching for the whole number means that "10" or "-2" could match by accident
    const string label = to_string(car);
    if (label.size() != 1)
        return false;

    for (int line = 0; line < 8; ++line)
    {
        const size_t where = this->grid[line].find(label);
        if (where != string::npos)
        {
            row = line;
            col = static_cast<int>(where);
            return true;
        }
    }
    return false;
}

// Moves one tile, then calls itself for the rest, and takes the tile back if the rest fails
int RushHour::moveCar(int car, int step)
{
    int top = 0, left = 0;
    if (step == 0 || !this->locateCar(car, top, left))
        return 1;

    const char label = this->grid[top][left];
    int bottom = top, right = left;
    while (this->grid[bottom + 1][left] == label)
        ++bottom;
    while (right < 7 && this->grid[top][right + 1] == label)
        ++right;

    const bool flat = (top == bottom);
    if (flat && step > 0 && right == 7)
        return 2; // already in the exit

    char& tail = step > 0 ? this->grid[top][left] : this->grid[bottom][right];
    char& ahead = step > 0 ? (flat ? this->grid[top][right + 1] : this->grid[bottom + 1][left])
                           : (flat ? this->grid[top][left - 1] : this->grid[top - 1][left]);
    if (ahead != '.')
        return 2;

    ahead = label;
    tail = '.';
    const int rest = step > 0 ? step - 1 : step + 1;
    if (rest != 0 && this->moveCar(car, rest) != 0)
    {
        ahead = '.';
        tail = label;
        return 2;
    }
    ++this->totalSteps;
    return 0;
}

// Checks the exit for car 0
bool RushHour::isSolved()
{
    return this->grid[3][7] == '0';
}

// Gives the step counter
int RushHour::getTotalSteps()
{
    return this->totalSteps;
}

// Draws the puzzle
void RushHour::print()
{
    for (int line = 0; line < 8; ++line)
        std::cout << this->grid[line] << "\n";
    std::cout << "Steps: " << this->getTotalSteps() << std::endl;
}
