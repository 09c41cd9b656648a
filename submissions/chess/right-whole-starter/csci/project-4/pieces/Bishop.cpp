#include "Bishop.hpp"

Bishop::Bishop() : ChessPiece() {
    setSize(3);
    setType("BISHOP");
}

Bishop::Bishop(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 3, "BISHOP") {}

// YOUR CODE HERE
using namespace std;

bool Bishop::canMove(int const &row, int const &col, vector<vector<ChessPiece *>> const &squares) const {
  const int dx[4] = {1, 1, -1, -1};
  const int dy[4] = {1, -1, 1, -1};
  for (int d = 0; d < 4; ++d) {
    int x = this->getRow() + dx[d], y = this->getColumn() + dy[d];
    while (x >= 0 and x < 8 and y >= 0 and y < 8) {
      if (x == row and y == col) return not squares[x][y] or squares[x][y]->getColor() != this->getColor();
      if (squares[x][y]) {
        cout << "blocked at " << x << "," << y << endl;  // debug
        break;
      }
      x += dx[d];
      y += dy[d];
    }
  }
  return false;
}
