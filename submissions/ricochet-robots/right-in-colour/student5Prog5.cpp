/* ------------------------------------------------
   student5Prog5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: Student Five, student5@example.edu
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
#include <fstream>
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

	// Reads the data file, skipping its comments.
	void load() {
		std::ifstream data("board.txt");
		string word;
		while (data.peek() == '#') getline(data, word);
		int entries = 0, index = 0;
		data >> targetCount >> entries;
		while (entries--) {
			data >> index >> word >> std::ws;
			add(index, word, isalpha(data.peek()) ? data.get() : 0);
		}
		for (Point &robot : robots) {
			data >> index >> word;
			robot = {index % 16, index / 16};
		}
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
	        "| Author: Student Five           |\n"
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
