/* ------------------------------------------------
   student21Prog5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: Student Twenty-One, student21@example.edu
   Lab: Tues 9am
   System: C++ Mac Xcode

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

#include <cctype>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
using namespace std;

const int Edge = 16;
const int Left = 0, Above = 1, Right = 2, Below = 3, Piece = 4;

class RicoBoard {
  public:
    RicoBoard();
    void display();
    void keepOnly(char letter);
    void moveRobot(int robot, char direction);
    int getRobot(int robot) { return robots[robot]; }
    int getLetter(char letter) { return letterAt[letter - 'A']; }
    int getLetterCount() { return letterCount; }

  private:
    char cells[Edge * Edge][5];  // four walls and the piece
    int robots[5];               // robots[0] is not used
    char under[5];               // what each robot is standing on
    int letterAt[26];
    int letterCount;
};

// Set up an empty board with its outside walls, then add what is in the data file
RicoBoard::RicoBoard() {
    for (int i = 0; i < Edge * Edge; i++) {
        cells[i][Left] = cells[i][Above] = cells[i][Right] = cells[i][Below] = ' ';
        cells[i][Piece] = '.';
    }
    for (int i = 0; i < Edge; i++) {
        cells[i][Above] = '-';
        cells[Edge * (Edge - 1) + i][Below] = '-';
        cells[i * Edge][Left] = '|';
        cells[i * Edge + Edge - 1][Right] = '|';
    }

    ifstream inStream("board.txt");
    if (!inStream.is_open()) {
        cout << "Could not find board.txt. Exiting..." << endl;
        exit(-1);
    }
    char line[200];
    for (int i = 0; i < 3; i++) inStream.getline(line, 200);
    int specialCount;
    inStream >> letterCount >> specialCount;
    for (int i = 0; i < specialCount; i++) {
        int position;
        inStream >> position;
        for (int side = Left; side <= Below; side++) {
            char wall;
            inStream >> wall;
            if (wall != '0') cells[position][side] = wall;
        }
        // A space means that a letter follows
        if (inStream.get() == ' ') {
            char letter = inStream.get();
            cells[position][Piece] = letter;
            letterAt[letter - 'A'] = position;
        }
    }
    for (int robot = 1; robot <= 4; robot++) {
        inStream >> robots[robot];
        inStream.getline(line, 200);
        under[robot] = cells[robots[robot]][Piece];
        cells[robots[robot]][Piece] = '0' + robot;
    }
}

// Print the pieces and the walls
void RicoBoard::display() {
    cout << "  ---------------------------------------------------------------- " << endl;
    for (int row = 0; row < Edge; row++) {
        cout << " |";
        for (int i = row * Edge; i < (row + 1) * Edge; i++) {
            cout << " " << cells[i][Piece] << " ";
            if (i % Edge == Edge - 1) cout << " |" << endl;
            else if (cells[i][Right] != ' ' || cells[i + 1][Left] != ' ') cout << "|";
            else cout << " ";
        }
        if (row == Edge - 1) break;
        cout << " |";
        for (int i = row * Edge; i < (row + 1) * Edge; i++) {
            if (cells[i][Below] != ' ' || cells[i + Edge][Above] != ' ') cout << "--- ";
            else cout << "    ";
        }
        cout << "|" << endl;
    }
    cout << "  ---------------------------------------------------------------- " << endl;
}

// Rub out all the letters except the goal
void RicoBoard::keepOnly(char letter) {
    for (int i = 0; i < Edge * Edge; i++) {
        if (isalpha(cells[i][Piece]) && cells[i][Piece] != letter) cells[i][Piece] = '.';
    }
    for (int robot = 1; robot <= 4; robot++) {
        if (under[robot] != letter) under[robot] = '.';
    }
}

// Pick the robot up, find where it stops, and put it down there
void RicoBoard::moveRobot(int robot, char direction) {
    int change, front, back;
    switch (direction) {
        case 'L': change = -1;    front = Left;  back = Right; break;
        case 'U': change = -Edge; front = Above; back = Below; break;
        case 'R': change = 1;     front = Right; back = Left;  break;
        case 'D': change = Edge;  front = Below; back = Above; break;
        default: return;
    }
    int position = robots[robot];
    cells[position][Piece] = under[robot];
    while (cells[position][front] == ' ') {
        int next = position + change;
        if (cells[next][back] != ' ') break;
        if (isdigit(cells[next][Piece])) break;
        position = next;
    }
    under[robot] = cells[position][Piece];
    cells[position][Piece] = '0' + robot;
    robots[robot] = position;
}

int main() {
    cout << "Author: Student Twenty-One" << endl
         << "Program 5: RicoRobots in C++" << endl
         << "Lab: Tues 9am" << endl << endl
         << "Welcome to Ricochet Robots! Get the numbered robot to the letter." << endl
         << "Robots keep going until they hit something. For each move enter the" << endl
         << "robot (1 - 4) and the direction (L=left, U=up, R=right, D=down)." << endl
         << "Enter x to exit." << endl << endl;

    RicoBoard board;
    int goalRobot = 2;
    char goalLetter = 'M';

    // Choose the goal
    char choice;
    cout << "Enter 'r' for random robot and goal, 'd' for default or 's' to select: ";
    cin >> choice;
    if (toupper(choice) == 'R') {
        srand(time(0));
        goalRobot = rand() % 4 + 1;
        goalLetter = 'A' + rand() % (board.getLetterCount() + 1);
    } else if (toupper(choice) == 'S') {
        board.display();
        cout << "Enter the goal robot number and letter: ";
        cin >> goalRobot >> goalLetter;
        goalLetter = toupper(goalLetter);
    }
    board.keepOnly(goalLetter);

    // Main loop. Every move that is typed gets a number
    for (int moveNumber = 1;; moveNumber++) {
        system("clear");
        cout << "Move robot " << goalRobot << " to square " << goalLetter << endl;
        board.display();
        if (board.getRobot(goalRobot) == board.getLetter(goalLetter)) {
            cout << "Congratulations, you did it!" << endl;
            exit(-1);
        }

        char robot, direction;
        cout << moveNumber << ". Please enter the robot to move and the direction (e.g. 2 r): ";
        cin >> robot;
        if (toupper(robot) == 'X') {
            cout << "Exiting program..." << endl;
            exit(-1);
        }
        cin >> direction;
        if (robot >= '1' && robot <= '4') board.moveRobot(robot - '0', toupper(direction));
    }
}
