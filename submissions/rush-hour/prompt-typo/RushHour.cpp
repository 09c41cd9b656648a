/*
 * RushHour.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include "RushHour.h"

namespace {
// Swaps rows and columns, so that a vertical car can be moved like a horizontal one.
void transpose(string board[]) {
  for (int r = 0; r < 8; ++r)
    for (int c = 0; c < r; ++c) std::swap(board[r][c], board[c][r]);
}

// Slides a car along one row. Returns false if it does not fit.
bool slide(string &line, char mark, int step) {
  const int first = line.find(mark), last = line.rfind(mark);
  if (first + step < 0 || last + step > 7) return false;
  const string path = step > 0 ? line.substr(last + 1, step) : line.substr(first + step, -step);
  if (path.find_first_not_of('.') != string::npos) return false;
  const int size = last - first + 1;
  line.replace(first, size, size, '.');
  line.replace(first + step, size, size, mark);
  return true;
}
}  // namespace

RushHour::RushHour(const string g[]) : totalSteps{0} {
  std::fill(grid, grid + 8, "########");
  std::copy(g, g + 6, grid + 1);
}

bool RushHour::locateCar(int car, int &row, int &col) {
  for (int r = 1; 0 <= car && car <= 9 && r < 7; ++r) {
    const auto c = grid[r].find("0123456789"[car]);
    if (c == string::npos) continue;
    row = r;
    col = c;
    return true;
  }
  return false;
}

int RushHour::moveCar(int car, int step) {
  int r = 0, c = 0;
  if (!step || !locateCar(car, r, c)) return 1;
  const char mark = grid[r][c];
  const bool upright = grid[r + 1][c] == mark;
  if (upright) transpose(grid);
  const bool ok = slide(grid[upright ? c : r], mark, step);
  if (upright) transpose(grid);
  if (!ok) return 2;
  totalSteps += std::abs(step);
  return 0;
}

bool RushHour::isSolved() { return grid[3][7] == '0'; }

int RushHour::getTotalSteps() { return totalSteps; }

void RushHour::print() {
  for (const auto &line : grid) std::cout << line << '\n';
  std::cout << "Steps: " << totalSteps << '\n';
}
