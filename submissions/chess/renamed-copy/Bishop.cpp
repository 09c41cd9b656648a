#include "Bishop.hpp"

Bishop::Bishop() : ChessPiece() {
    setSize(3);
    setType("BISHOP");
}

Bishop::Bishop(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 3, "BISHOP") {}

// YOUR CODE HERE
bool Bishop::canMove(const int& y, const int& x, const Board& grid) const
{
    return available(y, x, grid) && offsetTo(y, x).diagonal() && unobstructed(y, x, grid);
}
