// Tests a RushHour class, one command a line. reference/rush-hour/driver.ts prints what a right class would.
//
//   construct ROW x 6    calls the constructor, and nothing else
//   setUp ROW x 6        makes a puzzle, then writes its grid and sets totalSteps to 0
//   setSteps N           writes totalSteps
//   locateCar CAR, moveCar CAR STEP, isSolved, getTotalSteps, print
//                        each calls that function
//   showPosition         what the last locateCar left in row and col
//   showGrid, showRow N, showSteps
//                        each reads a data member
//   end                  the last command
//
// The data members are written and read directly, so that a mistake in one function fails that function's cases alone.

#include <algorithm>
#include <iostream>
#include <new>
#include <string>
#include "RushHour.h"

namespace {

std::string *gridOf(RushHour &puzzle);
int &stepsOf(RushHour &puzzle);

// The standard exempts the arguments of an explicit instantiation from access checks ([temp.spec]).
template <auto grid, auto steps> struct PrivateMembers {
    friend std::string *gridOf(RushHour &puzzle) { return puzzle.*grid; }
    friend int &stepsOf(RushHour &puzzle) { return puzzle.*steps; }
};
template struct PrivateMembers<&RushHour::grid, &RushHour::totalSteps>;

const unsigned char junkByte = 0x5A;
const int junkInt = 0x5A5A5A5A;
const int untouchedRow = 77;
const int untouchedCol = 88;

// Builds a puzzle in memory full of junk, so that a member left uninitialised is not 0 by luck.
RushHour *construct(const std::string rows[6]) {
    static RushHour *puzzle = nullptr;
    alignas(RushHour) static unsigned char memory[sizeof(RushHour)];
    if (puzzle) puzzle->~RushHour();
    // Volatile, because an optimiser may drop ordinary stores made just before an object's life begins.
    for (volatile unsigned char &byte : memory) byte = junkByte;

    // With spare strings on both sides, a constructor that reads g[6] shows a wrong row rather than crashing.
    std::string padded[10];
    std::fill(padded, padded + 10, "(outside the array g)");
    std::copy(rows, rows + 6, padded + 2);
    return puzzle = new (memory) RushHour(padded + 2);
}

RushHour *setUp(const std::string rows[6]) {
    // The constructor may assume that the exit hole is empty, so it is not shown a car that stands there.
    std::string allowed[6];
    std::copy(rows, rows + 6, allowed);
    std::replace(allowed[2].begin(), allowed[2].end(), rows[2].back(), '.');
    RushHour *puzzle = construct(allowed);

    std::string *grid = gridOf(*puzzle);
    grid[0] = grid[7] = "########";
    std::copy(rows, rows + 6, grid + 1);
    stepsOf(*puzzle) = 0;
    return puzzle;
}

void showGrid(const char *heading, RushHour &puzzle) {
    std::cout << heading << '\n';
    for (int row = 0; row < 8; row++) std::cout << gridOf(puzzle)[row] << '\n';
}

int readInt() {
    int value = 0;
    std::cin >> value;
    return value;
}

const char *inWords(bool value) { return value ? "true" : "false"; }

} // namespace

int main() {
    RushHour *puzzle = nullptr;
    int row = untouchedRow, col = untouchedCol;

    // Each function is called before its line is begun, so that anything it prints stands apart.
    for (std::string command; std::cin >> command;) {
        if (command == "end") {
            std::cout << "End of the test\n";
            return 0;
        } else if (command == "construct" || command == "setUp") {
            std::string rows[6];
            for (std::string &text : rows) std::cin >> text;
            if (!std::cin) break;
            puzzle = command == "construct" ? construct(rows) : setUp(rows);
            if (command == "construct") std::cout << "RushHour(g) has run\n";
            else showGrid("The test set totalSteps to 0 and grid to:", *puzzle);
        } else if (!puzzle) {
            break;
        } else if (command == "setSteps") {
            stepsOf(*puzzle) = readInt();
            std::cout << "The test set totalSteps to " << stepsOf(*puzzle) << '\n';
        } else if (command == "locateCar") {
            const int car = readInt();
            row = untouchedRow;
            col = untouchedCol;
            const bool found = puzzle->locateCar(car, row, col);
            std::cout << "locateCar(" << car << ", row, col) returned " << inWords(found) << '\n';
        } else if (command == "moveCar") {
            const int car = readInt();
            const int step = readInt();
            const int result = puzzle->moveCar(car, step);
            std::cout << "moveCar(" << car << ", " << step << ") returned " << result << '\n';
        } else if (command == "isSolved") {
            const bool solved = puzzle->isSolved();
            std::cout << "isSolved() returned " << inWords(solved) << '\n';
        } else if (command == "getTotalSteps") {
            const int steps = puzzle->getTotalSteps();
            std::cout << "getTotalSteps() returned " << steps << '\n';
        } else if (command == "print") {
            std::cout << "print() printed:" << std::endl;
            puzzle->print();
        } else if (command == "showPosition") {
            if (row == untouchedRow && col == untouchedCol) std::cout << "row and col were left as they were\n";
            else std::cout << "row is " << row << " and col is " << col << '\n';
        } else if (command == "showGrid") {
            showGrid("grid is now:", *puzzle);
        } else if (command == "showRow") {
            const int index = readInt();
            if (index < 0 || index > 7) break;
            std::cout << "grid[" << index << "] is \"" << gridOf(*puzzle)[index] << "\"\n";
        } else if (command == "showSteps") {
            if (stepsOf(*puzzle) == junkInt) std::cout << "totalSteps was never given a value\n";
            else std::cout << "totalSteps is " << stepsOf(*puzzle) << '\n';
        } else {
            break;
        }
    }
    std::cout << "The test lost its place in its commands. Does the class read from cin?\n";
    return 1;
}
