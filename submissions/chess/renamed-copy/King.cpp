#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE
bool King::canMove(const int& y, const int& x, const Board& grid) const
{
    const auto [dy, dx] = offsetTo(y, x);
    // only one step
    return available(y, x, grid) && dy * dy + dx * dx <= 2;
}
