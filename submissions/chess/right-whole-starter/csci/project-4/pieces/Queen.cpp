#include "Queen.hpp"

Queen::Queen() : ChessPiece() {
    setSize(4);
    setType("QUEEN");
}

Queen::Queen(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "QUEEN") {}

// YOUR CODE HERE
using namespace std;

bool Queen::canMove(int const &row, int const &col, vector<vector<ChessPiece *>> const &squares) const {
  bool legal[8][8] = {};
  for (int dx = -1; dx <= 1; ++dx) {
    for (int dy = -1; dy <= 1; ++dy) {
      if (dx == 0 and dy == 0) continue;
      // unsigned, so going below 0 also ends the loop
      size_t x = this->getRow() + dx, y = this->getColumn() + dy;
      for (; x < squares.size() and y < squares[x].size(); x += dx, y += dy) {
        legal[x][y] = squares[x][y] == NULL or squares[x][y]->getColor() != this->getColor();
        if (squares[x][y] != NULL) break;
      }
    }
  }
  if (min(row, col) < 0 or max(row, col) > 7) return false;
  return legal[row][col];
}
