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

char board[SQUARES][PARTS];
char under[SQUARES];
int robots[ROBOTS];

bool canGo(int at, int way, int next) {
    if (next < 0 || next >= SQUARES) return false;
    if ((way == LEFT || way == RIGHT) && next / SIDE != at / SIDE) return false;
    return board[at][way] == ' ' && board[next][(way + 2) % 4] == ' ' && !isdigit(board[next][SYMBOL]);
}

int main() {
    cout << "Author: Student Nineteen\nProgram 5: Ricochet Robots\n\n"
         << "Get the chosen robot to its letter. Robots slide until they hit something.\n"
         << "Type a robot (1-4) and a direction (L=left, U=up, R=right, D=down), or x to exit.\n\n";
    if (!readBoard(board, robots)) return 1;
    string letters;
    for (int i = 0; i < SQUARES; i++) {
        if (isalpha(board[i][SYMBOL])) letters += board[i][SYMBOL];
    }

    char mode = 'd', who = '2', goal = 'M';
    cout << "Enter 'r' for random robot and goal, 'd' for default or 's' to select: ";
    cin >> mode;
    if (tolower(mode) == 'r') {
        srand(time(0));
        who = '1' + rand() % ROBOTS;
        goal = letters[rand() % letters.size()];
    } else if (tolower(mode) == 's') {
        cout << endl;
        displayBoard(board);
        cout << "Robot and letter: ";
        cin >> who >> goal;
        goal = toupper(goal);
    }
    for (int i = 0; i < SQUARES; i++) {
        under[i] = board[i][SYMBOL] == goal ? goal : '.';
        if (isalpha(board[i][SYMBOL])) board[i][SYMBOL] = under[i];
    }

    const int steps[] = {-1, -SIDE, 1, SIDE};
    for (int turn = 1;; turn++) {
        cout << "\nMove robot " << who << " to square " << goal << endl;
        displayBoard(board);
        if (under[robots[who - '1']] == goal) break;
        char robot, letter;
        cout << turn << ". Please enter the robot to move and the direction (e.g. 2 r): ";
        if (!(cin >> robot) || tolower(robot) == 'x' || !(cin >> letter)) return 0;
        int way = string("LURD").find(toupper(letter));
        if (robot < '1' || robot > '4' || way < 0) continue;
        int &at = robots[robot - '1'];
        board[at][SYMBOL] = under[at];
        while (canGo(at, way, at + steps[way])) at += steps[way];
        board[at][SYMBOL] = robot;
    }
    cout << "You did it, congratulations!" << endl;
    return 0;
}
