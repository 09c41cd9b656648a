#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE
using namespace std;

bool King::canMove(int const &row, int const &col, vector<vector<ChessPiece *>> const &squares) const {
  for (int i = max(0, this->getRow() - 1); i <= min(7, this->getRow() + 1); ++i)
    for (int j = max(0, this->getColumn() - 1); j <= min(7, this->getColumn() + 1); ++j)
      if (i == row and j == col and squares[i][j] != this)
        return squares[i][j] ? squares[i][j]->getColor().compare(this->getColor()) != 0 : true;
  return false;
}
