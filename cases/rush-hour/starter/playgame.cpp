// Name:
// Student ID:
// E-mail:

#include <iostream>
#include "RushHour.h"
using namespace std;

int main() {
    // TODO: read the grid, make a RushHour object and play the game.
    return 0;
}
