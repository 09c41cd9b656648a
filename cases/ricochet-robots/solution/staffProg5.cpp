/* ------------------------------------------------
   staffProg5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: the course staff
   Lab: none
   System: g++ on Linux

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
#include <string>
using namespace std;

const int SIDE = 16;
const int SQUARES = SIDE * SIDE;
const int ROBOTS = 4;

// Directions are numbered in the order in which board.txt lists a square's walls.
const string DIRECTIONS = "LURD";
const int LEFT = 0, UP = 1, RIGHT = 2, DOWN = 3;
const int STEP[] = {-1, -SIDE, 1, SIDE};

// The walls, letters and robots. A square's index is row * SIDE + column, and the robots are '1' to '4'.
class Board {
public:
    void read(istream &file);
    void display(const string &shownLetters) const;
    void slide(char robot, int direction);
    bool isOn(char robot, char letter) const { return letterOn[robotSquare[robot - '1']] == letter; }
    const string &letters() const { return allLetters; }

private:
    bool hasWall(int square, int direction) const;
    char robotOn(int square) const;

    bool listedWall[SQUARES][4] = {};
    char letterOn[SQUARES] = {};
    int robotSquare[ROBOTS] = {};
    string allLetters;
};

// Takes the text of board.txt.
void Board::read(istream &file) {
    string text;
    for (int comment = 0; comment < 3; comment++) getline(file, text);
    int letterCount, listed;
    file >> letterCount >> listed;

    for (int entry = 0; entry < listed; entry++) {
        int square;
        file >> square >> text >> ws;
        for (int side = LEFT; side <= DOWN; side++) listedWall[square][side] = text[side] != '0';
        if (isupper(file.peek())) {
            file >> letterOn[square];
            allLetters += letterOn[square];
        }
    }
    for (int &square : robotSquare) file >> square >> text;
}

// A robot hides a letter.
void Board::display(const string &shownLetters) const {
    const string border = "  " + string(4 * SIDE, '-') + " \n";
    cout << border;
    for (int row = 0; row < SIDE; row++) {
        string squares = " ", floors = " |";
        for (int square = row * SIDE; square < (row + 1) * SIDE; square++) {
            char symbol = '.';
            if (shownLetters.find(letterOn[square]) != string::npos) symbol = letterOn[square];
            if (robotOn(square)) symbol = robotOn(square);
            squares += hasWall(square, LEFT) ? "| " : "  ";
            squares += {symbol, ' '};
            floors += hasWall(square, DOWN) ? "--- " : "    ";
        }
        cout << squares << " |\n" << (row < SIDE - 1 ? floors + "|\n" : border);
    }
}

// Moves the robot until a wall or another robot stops it.
void Board::slide(char robot, int direction) {
    int &square = robotSquare[robot - '1'];
    while (!hasWall(square, direction) && !robotOn(square + STEP[direction])) square += STEP[direction];
}

// The border always blocks, and so does a wall that either neighbour lists.
bool Board::hasWall(int square, int direction) const {
    int row = square / SIDE, column = square % SIDE;
    if (direction == LEFT && column == 0) return true;
    if (direction == UP && row == 0) return true;
    if (direction == RIGHT && column == SIDE - 1) return true;
    if (direction == DOWN && row == SIDE - 1) return true;
    return listedWall[square][direction] || listedWall[square + STEP[direction]][(direction + 2) % 4];
}

// Gives 0 if the square is free.
char Board::robotOn(int square) const {
    for (int robot = 0; robot < ROBOTS; robot++) {
        if (robotSquare[robot] == square) return '1' + robot;
    }
    return 0;
}

// The conversation with the player.
class Game {
public:
    explicit Game(istream &file) { board.read(file); }
    bool chooseGoal();
    void makeMoves();

private:
    static char readUpperCase();
    static bool isRobot(char robot) { return robot >= '1' && robot < '1' + ROBOTS; }
    void show() const;

    Board board;
    char goalRobot = '2';
    char goalLetter = 'M';
};

// Asks until it has a goal. Returns false if the input ends first.
bool Game::chooseGoal() {
    const string &letters = board.letters();
    while (cin) {
        cout << "Enter 'r' for random robot and goal, 'd' for default or 's' to select: ";
        char mode = readUpperCase();
        if (mode == 'D') return true;
        if (mode == 'R') {
            goalRobot = '1' + rand() % ROBOTS;
            goalLetter = letters[rand() % letters.size()];
            return true;
        }
        if (mode == 'S') {
            board.display(letters);
            cout << "Enter the robot and its goal (e.g. 2 M): ";
            char robot = readUpperCase();
            char letter = readUpperCase();
            if (isRobot(robot) && letters.find(letter) != string::npos) {
                goalRobot = robot;
                goalLetter = letter;
                return true;
            }
        }
    }
    return false;
}

// Plays until the game is won, the player types x, or the input ends.
void Game::makeMoves() {
    int moves = 0;
    show();
    while (!board.isOn(goalRobot, goalLetter)) {
        cout << moves + 1 << ". Please enter the robot to move and the direction (e.g. 2 r): ";
        char robot = readUpperCase();
        if (robot == 'X') return;
        size_t direction = DIRECTIONS.find(readUpperCase());
        if (!cin) return;

        if (isRobot(robot) && direction != string::npos) {
            board.slide(robot, direction);
            moves++;
            show();
        } else {
            cout << "A move is a robot, 1 to 4, and then L, U, R or D.\n";
        }
    }
    cout << "Congratulations! Robot " << goalRobot << " reached square " << goalLetter << " on move " << moves << ".\n";
}

// The next character that is not white space.
char Game::readUpperCase() {
    unsigned char typed = ' ';
    cin >> typed;
    return toupper(typed);
}

void Game::show() const {
    cout << "\nMove robot " << goalRobot << " to square " << goalLetter << "\n";
    board.display(string(1, goalLetter));
}

int main() {
    cout << "Author: the course staff\n"
            "Program 5: Ricochet Robots\n"
            "Class: CS 141\n\n"
            "Bring the chosen robot to the lettered square. The robots are numbered\n"
            "1 to 4. Once a robot moves, it slides until a wall or a robot stops it.\n"
            "A move is a robot and a direction: L (left), U (up), R (right) or\n"
            "D (down). So 1 U sends robot 1 up. Enter x to exit.\n\n";
    ifstream file("board.txt");
    if (!file) {
        cout << "Cannot open board.txt.\n";
        return 1;
    }
    srand(time(nullptr));
    Game game(file);
    if (game.chooseGoal()) game.makeMoves();
    return 0;
}
