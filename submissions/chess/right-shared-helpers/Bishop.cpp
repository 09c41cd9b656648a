#include "Bishop.hpp"

Bishop::Bishop() : ChessPiece() {
    setSize(3);
    setType("BISHOP");
}

Bishop::Bishop(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 3, "BISHOP") {}

// YOUR CODE HERE
bool Bishop::canMove(const int& r, const int& c, const Board& b) const
{
    return available(r, c, b) && offsetTo(r, c).diagonal() && unobstructed(r, c, b);
}
