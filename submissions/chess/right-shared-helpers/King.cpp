#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE
bool King::canMove(const int& r, const int& c, const Board& b) const
{
    const auto [dr, dc] = offsetTo(r, c);
    // The eight neighbours are the squares at squared distance 1 or 2.
    return available(r, c, b) && dr * dr + dc * dc <= 2;
}
