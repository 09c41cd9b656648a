/* ------------------------------------------------
   netidProg5.cpp (put your own netid in the name)

   Program #5: Ricochet Robots
   Class: CS 141
   Author: your name
   Lab: your lab's day and time
   System: your computer and compiler

   Grading Rubric:
   55 Execution points
       2 Header and instructions are shown
       3 The board is shown
       5 Default, random and selected goals
      15 Numbered moves, in either case, with or without a space
      20 Robots stop at walls and at each other
       5 The game stops, with a message, when it is won
       5 Another robot hides the goal's letter until it leaves
   45 Programming Style (only if the program is substantially correct)
       5 The file is named as asked
       5 Meaningful names
       5 Comments: this header, this rubric, and each block of code
      20 Suitable data and control structures, with classes
      10 Indentation and blank lines
   ------------------------------------------------ */

#include <fstream>
#include <iostream>
#include <string>
using namespace std;

const int SIDE = 16;
const int SQUARES = SIDE * SIDE;
const int ROBOTS = 4;

// A square's index is row * SIDE + column. It has five characters: its four walls, and what is shown on it.
// A wall is '|' or '-', and a space where there is none.
const int LEFT = 0, TOP = 1, RIGHT = 2, BOTTOM = 3, SYMBOL = 4, PARTS = 5;

// Fills in the board and the robots' squares from board.txt. Returns false if there is no such file.
bool readBoard(char board[][PARTS], int robots[]) {
    ifstream file("board.txt");
    if (!file) return false;

    for (int square = 0; square < SQUARES; square++) {
        for (int side = LEFT; side <= BOTTOM; side++) board[square][side] = ' ';
        board[square][SYMBOL] = '.';
    }

    string text;
    for (int comment = 0; comment < 3; comment++) getline(file, text);
    int letters, listed;
    file >> letters >> listed;

    // Each entry is an index, four walls, and perhaps a letter.
    for (int entry = 0; entry < listed; entry++) {
        int square;
        file >> square >> text;
        for (int side = LEFT; side <= BOTTOM; side++) {
            if (text[side] != '0') board[square][side] = text[side];
        }
        getline(file, text);
        for (char letter : text) {
            if (letter >= 'A' && letter <= 'Z') board[square][SYMBOL] = letter;
        }
    }

    for (int robot = 0; robot < ROBOTS; robot++) {
        file >> robots[robot] >> text;  // The text is a colour, which is not needed.
        board[robots[robot]][SYMBOL] = '1' + robot;
    }
    return true;
}

// A wall is drawn if either of the squares beside it lists it.
void displayBoard(char board[][PARTS]) {
    const string border = "  " + string(4 * SIDE, '-') + " \n";
    cout << border;
    for (int row = 0; row < SIDE; row++) {
        string squares = " ", floors = " |";
        for (int column = 0; column < SIDE; column++) {
            int square = row * SIDE + column;
            bool hasLeft = column == 0 || board[square][LEFT] != ' ' || board[square - 1][RIGHT] != ' ';
            bool hasFloor = row == SIDE - 1 || board[square][BOTTOM] != ' ' || board[square + SIDE][TOP] != ' ';
            squares += string(hasLeft ? "| " : "  ") + board[square][SYMBOL] + " ";
            floors += hasFloor ? "--- " : "    ";
        }
        cout << squares << " |\n" << (row < SIDE - 1 ? floors + "|\n" : border);
    }
}

int main() {
    char board[SQUARES][PARTS];
    int robots[ROBOTS];
    if (!readBoard(board, robots)) {
        cout << "Cannot open board.txt.\n";
        return 1;
    }
    displayBoard(board);

    // Moves robot 2 up one square, whatever is in the way. Replace this with the game.
    if (robots[1] >= SIDE) {
        board[robots[1]][SYMBOL] = '.';
        robots[1] -= SIDE;
        board[robots[1]][SYMBOL] = '2';
    }
    cout << "\nOne step later:\n";
    displayBoard(board);
    return 0;
}
