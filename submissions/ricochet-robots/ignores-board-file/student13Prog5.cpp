/* ------------------------------------------------
   student13Prog5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: Student Thirteen, student13@example.edu
   Lab: Thurs 1pm
   System: Linux, clang++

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
#include <iostream>
#include <string>
using std::cin;
using std::cout;
using std::string;

struct Point {
	int x, y;
	bool operator==(const Point &other) const { return x == other.x && y == other.y; }
};

// Walls belong to the lines between the squares, so each is stored only once.
class Grid {
	bool upright[16][17] = {};  // upright[y][x] is to the left of (x, y)
	bool flat[17][16] = {};     // flat[y][x] is above (x, y)

public:
	Point robots[4] = {};
	Point targets[26] = {};
	int targetCount = 0;

	Grid() {
		for (int i = 0; i < 16; i++) upright[i][0] = upright[i][16] = flat[0][i] = flat[16][i] = true;
	}

	// Records one square's entry, such as 18 00|- A.
	void add(int index, const string &sides, char name) {
		int x = index % 16, y = index / 16;
		upright[y][x] |= sides[0] == '|';
		flat[y][x] |= sides[1] == '-';
		upright[y][x + 1] |= sides[2] == '|';
		flat[y + 1][x] |= sides[3] == '-';
		if (name) targets[name - 'A'] = {x, y};
	}

	// Builds the board.
	void load() {
		targetCount = 15;
		add(5, "|000", 0); add(11, "|000", 0); add(18, "00|-", 'A');
		add(25, "|00-", 'B'); add(46, "0-|0", 'C'); add(49, "|00-", 'D');
		add(64, "|00-", 0); add(70, "|-00", 'E'); add(74, "00|-", 'F');
		add(95, "0-|0", 0); add(101, "0-|0", 'G'); add(108, "|-00", 'H');
		add(115, "00|-", 'I'); add(119, "|-00", 0); add(120, "0-|0", 0);
		add(135, "|00-", 0); add(136, "00|-", 0); add(145, "0-|0", 'J');
		add(149, "|-00", 'K'); add(159, "00|-", 0); add(160, "|00-", 0);
		add(168, "00|-", 'L'); add(189, "|-00", 0); add(198, "00|-", 'M');
		add(217, "|00-", 'N'); add(226, "|00-", 'O'); add(238, "0-|0", 0);
		add(246, "|00-", 0); add(252, "|00-", 0);
		robots[0] = {14, 14};
		robots[1] = {15, 15};
		robots[2] = {13, 11};
		robots[3] = {15, 5};
	}

	// Where a robot that sets off from here comes to rest.
	Point rest(Point from, char way) const {
		Point to = from;
		if (way == 'l' && !upright[from.y][from.x]) to.x--;
		if (way == 'r' && !upright[from.y][from.x + 1]) to.x++;
		if (way == 'u' && !flat[from.y][from.x]) to.y--;
		if (way == 'd' && !flat[from.y + 1][from.x]) to.y++;
		for (const Point &robot : robots)
			if (robot == to) return from;
		return to == from ? from : rest(to, way);
	}

	// Paints the targets from first to last, and the robots in their colours.
	void paint(int first, int last) const {
		const char *colours[] = {"31", "32", "34", "33"};
		string out = "\033[2J\033[H  " + string(64, '-') + "\n";
		for (int y = 0; y < 16; y++) {
			if (y > 0) {
				out += " |";
				for (int x = 0; x < 16; x++) out += flat[y][x] ? "--- " : "    ";
				out += "|\n";
			}
			out += " ";
			for (int x = 0; x < 16; x++) {
				string face = ".";
				for (int t = first; t <= last; t++)
					if (targets[t] == Point{x, y}) face = char('A' + t);
				for (int r = 0; r < 4; r++)
					if (robots[r] == Point{x, y}) face = string("\033[") + colours[r] + "m" + char('1' + r) + "\033[0m";
				out += (upright[y][x] ? "| " : "  ") + face + " ";
			}
			out += " |\n";
		}
		cout << out << "  " << string(64, '-') << "\n";
	}
};

int main() {
	std::ios::sync_with_stdio(false);
	cout << "+--------------------------------+\n"
	        "| Ricochet Robots                |\n"
	        "| Author: Student Thirteen       |\n"
	        "+--------------------------------+\n"
	        "Steer the robot onto its target. Robots slide as far as they can.\n"
	        "Moves: a robot's number and a direction, l/r/u/d. Quit with x.\n";

	Grid grid;
	grid.load();

	// Settle who has to go where.
	int who = 1, where = 'M' - 'A';
	char key = 0;
	cout << "Random (r), default (d) or select (s)? ";
	cin >> key;
	if (tolower(key) == 'r') {
		srand(time(nullptr));
		who = rand() % 4;
		where = rand() % grid.targetCount;
	} else if (tolower(key) == 's') {
		grid.paint(0, grid.targetCount - 1);
		cout << "Robot, target? ";
		cin >> who >> key;
		who--;
		where = toupper(key) - 'A';
	}

	// One move each time round.
	int made = 0;
	do {
		grid.paint(where, where);
		cout << "Robot " << who + 1 << " to target " << char('A' + where) << "\n";
		cout << "Moves so far: " << made << "\n";
		cout << "Your move? ";
		char way = 0;
		if (!(cin >> key) || tolower(key) == 'x') return 0;
		cin >> way;
		if (key < '1' || key > '4') continue;
		Point &robot = grid.robots[key - '1'];
		robot = grid.rest(robot, tolower(way));
		made++;
	} while (!(grid.robots[who] == grid.targets[where]));

	cout << "That does it. Nicely played!\n";
}
