/* ------------------------------------------------
   student16Prog5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: Student Sixteen, student16@example.edu
   Lab: Wed 2pm
   System: Windows, Dev-C++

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
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int WIDTH = 16;
const int TOTAL = 256;

//--------------------------------------------------------------
// One square of the board, linked to those that can be reached from it
class Square {
    public:
        Square *exits[4] = {};  // left, up, right, down; null where there is a wall
        char letter = ' ';
        int robot = 0;
};

//--------------------------------------------------------------
class Maze {
    public:
        Maze();
        void draw();
        void travel(int robot, int way);
        bool solved() { return robotSquares[goalRobot]->letter == goalLetter; }

        int goalRobot = 2;
        char goalLetter = '?';  // until one is chosen, all the letters are drawn
        int letterTotal = 0;

    private:
        Square squares[TOTAL];
        Square *robotSquares[5] = {};
};

//--------------------------------------------------------------
// Link every square to its neighbours, then cut the links that have walls
Maze::Maze() {
    for (int n = 0; n < TOTAL; n++) {
        if (n % WIDTH > 0) squares[n].exits[0] = &squares[n - 1];
        if (n >= WIDTH) squares[n].exits[1] = &squares[n - WIDTH];
        if (n % WIDTH < WIDTH - 1) squares[n].exits[2] = &squares[n + 1];
        if (n < TOTAL - WIDTH) squares[n].exits[3] = &squares[n + WIDTH];
    }

    FILE *data = fopen("board.txt", "r");
    if (!data) {
        cout << "No data file!" << endl;
        exit(1);
    }
    int entries = 0, n = 0;
    fscanf(data, "%*[^\n] %*[^\n] %*[^\n] %d %d", &letterTotal, &entries);
    for (int entry = 0; entry < entries; entry++) {
        char sides[5], letter[2];
        if (fscanf(data, "%d %4s %1[A-Z]", &n, sides, letter) == 3) squares[n].letter = letter[0];
        for (int way = 0; way < 4; way++) {
            Square *neighbour = squares[n].exits[way];
            if (sides[way] != '0' && neighbour) {
                neighbour->exits[(way + 2) % 4] = nullptr;
                squares[n].exits[way] = nullptr;
            }
        }
    }
    for (int robot = 1; robot <= 4; robot++) {
        fscanf(data, "%d %*s", &n);
        squares[n].robot = robot;
        robotSquares[robot] = &squares[n];
    }
    fclose(data);
}

//--------------------------------------------------------------
// The screen is built up first and printed in one go, so that it does not flicker
void Maze::draw() {
    string edge = "  " + string(64, '-') + " \n";
    string screen = "\n\n" + edge;
    for (int start = 0; start < TOTAL; start += WIDTH) {
        string below = " |";
        screen += " ";
        for (int n = start; n < start + WIDTH; n++) {
            Square &square = squares[n];
            screen += square.exits[0] ? "  " : "| ";
            if (square.robot) screen += char('0' + square.robot);
            else if (square.letter == goalLetter || (goalLetter == '?' && square.letter != ' ')) screen += square.letter;
            else screen += '.';
            screen += ' ';
            below += square.exits[3] ? "    " : "--- ";
        }
        screen += " |\n";
        screen += start + WIDTH < TOTAL ? below + "|\n" : edge;
    }
    cout << screen;
    if (goalLetter != '?') cout << "Move robot " << goalRobot << " to square " << goalLetter << endl;
}

//--------------------------------------------------------------
// Take one step at a time, drawing each, so that the robot is seen to slide
void Maze::travel(int robot, int way) {
    Square *next = robotSquares[robot]->exits[way];
    while (next != nullptr && next->robot == 0 && !solved()) {
        robotSquares[robot]->robot = 0;
        next->robot = robot;
        robotSquares[robot] = next;
        draw();
        next = next->exits[way];
    }
}

//--------------------------------------------------------------
int main() {
    cout << "Student Sixteen (student16@example.edu)\n"
         << "Ricochet Robots, assignment five\n\n"
         << "Your job is to park one robot on the letter. They only stop when they\n"
         << "bump into things. A move looks like 3 L. The directions are\n"
         << "   U  up\n   D  down\n   L  left\n   R  right\n"
         << "and x is for exit.\n\n";

    Maze maze;
    char option = 'd';
    cout << "Enter 'r' for random robot and goal, 'd' for default or 's' to select: ";
    cin >> option;
    switch (tolower(option)) {
        case 'r':
            srand((unsigned) time(NULL));
            maze.goalRobot = rand() % 4 + 1;
            maze.goalLetter = char(rand() % maze.letterTotal + 'A');
            break;
        case 's':
            maze.draw();
            cout << "Goal robot, then goal square: ";
            cin >> maze.goalRobot >> maze.goalLetter;
            maze.goalLetter = toupper(maze.goalLetter);
            break;
        default:
            maze.goalLetter = 'M';
    }
    maze.draw();

    // Keep asking for moves until the puzzle is solved
    int count = 0;
    while (!maze.solved()) {
        char number, direction;
        cout << ++count << ". Robot and direction: ";
        if (!(cin >> number)) return 0;
        if (tolower(number) == 'x') return 0;
        cin >> direction;
        for (int way = 0; way < 4; way++) {
            if (tolower(direction) == "lurd"[way] && number >= '1' && number <= '4') maze.travel(number - '0', way);
        }
    }

    cout << "\nYOU WIN!!!\n\nPress Enter to finish.";
    cin.ignore(100, '\n');
    cin.get();
    return 0;
}
