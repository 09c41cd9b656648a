/* ------------------------------------------------
   student18Prog5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: Student Eighteen, student18@example.edu
   Lab: Wed 10am
   System: Linux, g++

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

// The picture of the board is the board: robots move about in these strings.
class Picture {
public:
  // Draws the frame and the dots, then the walls, letters and robots from the file.
  explicit Picture(std::istream& in) {
    for (int y = 0; y < HEIGHT; ++y) {
      lines_[y] = " |" + std::string(64, ' ') + "|";
      for (int x = 3; y % 2 == 1 && x < 66; x += 4) lines_[y][x] = EMPTY;
    }
    lines_[0] = lines_[HEIGHT - 1] = "  " + std::string(64, '-') + " ";

    std::string entry;
    for (int i = 0; i < 5; ++i) std::getline(in, entry);
    for (int left = std::stoi(entry); left > 0; --left) {
      std::getline(in, entry);
      const int y = yOf(std::stoi(entry)), x = xOf(std::stoi(entry));
      const std::string rest = entry.substr(entry.find(' ') + 1);
      if (rest[0] != '0') lines_[y][x - 2] = '|';
      if (rest[1] != '0' && y > 1) lines_[y - 1].replace(x - 1, 3, "---");
      if (rest[2] != '0' && x < 63) lines_[y][x + 2] = '|';
      if (rest[3] != '0' && y < 31) lines_[y + 1].replace(x - 1, 3, "---");
      if (rest.size() > 5) {
        lines_[y][x] = rest[5];
        letters_ += rest[5];
      }
    }
    for (char robot = '1'; robot <= '4'; ++robot) {
      std::getline(in, entry);
      lines_[yOf(std::stoi(entry))][xOf(std::stoi(entry))] = robot;
    }
  }

  void show() const {
    for (const std::string& line : lines_) std::cout << line << '\n';
  }

  // Remembers where the goal is, and wipes the other letters.
  void setGoal(char letter) {
    goal_ = letter;
    find(letter, goalY_, goalX_);
    for (char other : letters_) {
      int y, x;
      if (other != letter && find(other, y, x)) lines_[y][x] = EMPTY;
    }
  }

  // (dy, dx) is one square's worth of direction.
  void slide(char robot, int dy, int dx) {
    int y, x;
    if (!find(robot, y, x)) return;
    lines_[y][x] = (y == goalY_ && x == goalX_) ? goal_ : EMPTY;
    while (isOpen(y, x, dy, dx)) {
      y += 2 * dy;
      x += 4 * dx;
    }
    lines_[y][x] = robot;
  }

  bool isHome(char robot) const {
    int y, x;
    return find(robot, y, x) && y == goalY_ && x == goalX_;
  }

  const std::string& letters() const { return letters_; }

private:
  static const int HEIGHT = 33;
  static const char EMPTY = ' ';
  static int yOf(int index) { return index / 16 * 2 + 1; }
  static int xOf(int index) { return index % 16 * 4 + 3; }

  bool find(char symbol, int& y, int& x) const {
    for (y = 1; y < HEIGHT; y += 2)
      for (x = 3; x < 66; x += 4)
        if (lines_[y][x] == symbol) return true;
    return false;
  }

  // Is the next square on the board, with no wall before it and no robot on it?
  bool isOpen(int y, int x, int dy, int dx) const {
    const int nextY = y + 2 * dy, nextX = x + 4 * dx;
    if (nextY < 1 || nextY > 31 || nextX < 3 || nextX > 63) return false;
    return lines_[y + dy][x + 2 * dx] == ' ' && !std::isdigit(lines_[nextY][nextX]);
  }

  std::string lines_[HEIGHT];
  std::string letters_;
  char goal_ = 'M';
  int goalY_ = 0, goalX_ = 0;
};

// The next line that is not blank, in capitals and without its spaces.
std::string readCommand() {
  std::string line, command;
  while (command.empty()) {
    if (!std::getline(std::cin, line)) std::exit(0);
    for (char c : line)
      if (!std::isspace(c)) command += std::toupper(c);
  }
  return command;
}

int main() {
  std::cout << "Name:  Student Eighteen\nClass: CS 141, Program #5\n\n"
            << "HOW TO PLAY\n"
            << "  One robot has to finish on one letter. No robot can stop by itself.\n"
            << "  Give its number, then Up, Down, Left or Right by first letter.\n"
            << "  X leaves the game. Here is today's board:\n";
  std::ifstream in("board.txt");
  if (!in) return 1;
  Picture picture(in);
  picture.show();

  // Work out the goal.
  std::string goal = "2M";
  std::cout << "Game type (r = random, d = default, s = select): ";
  const char type = readCommand()[0];
  if (type == 'S') {
    picture.show();
    std::cout << "Robot and letter: ";
    goal = readCommand();
  } else if (type == 'R') {
    std::srand(std::time(nullptr));
    goal[0] = "1234"[std::rand() % 4];
    goal[1] = picture.letters()[std::rand() % picture.letters().size()];
  }
  picture.setGoal(goal[1]);

  // Play.
  picture.show();
  for (int turn = 1; !picture.isHome(goal[0]); ++turn) {
    std::cout << "Number " << goal[0] << " is heading for " << goal[1] << ". Turn " << turn << ": ";
    const std::string command = readCommand();
    if (command == "X") return 0;
    const char way = command.back();
    const int dy = (way == 'D') - (way == 'U'), dx = (way == 'R') - (way == 'L');
    if (std::isdigit(command[0]) && (dy != 0 || dx != 0)) picture.slide(command[0], dy, dx);
    picture.show();
  }

  std::cout << "Home at last. Press Enter to close this window.";
  std::cin.get();
  return 0;
}
