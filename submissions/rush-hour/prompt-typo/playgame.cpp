/*
 * playgame.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */
#include <iostream>
#include "RushHour.h"

enum Outcome { kMoved, kInvalid, kHit };
constexpr int kLimit = 100;

// True once the game is won or lost.
bool finished(RushHour &game) { return game.isSolved() || game.getTotalSteps() >= kLimit; }

int main() {
  string input[6];
  std::cout << "Enter initial grid: ";
  for (auto &line : input) std::cin >> line;

  RushHour game{input};
  game.print();
  while (!finished(game)) {
    int car{}, step{};
    std::cout << "Move the car: ";
    std::cin >> car >> step;
    switch (game.moveCar(car, step)) {
      case kMoved: game.print(); break;
      case kInvalid: std::cout << "Invalid car or step! Try again.\n"; break;
      case kHit: std::cout << "Hit! Try again.\n"; break;
    }
  }
  if (game.isSolved())
    std::cout << "Congrats! You finished in " << game.getTotalSteps() << " steps.\n";
  else
    std::cout << "Oops! You could not solve in " << kLimit << " steps.\n";
}
