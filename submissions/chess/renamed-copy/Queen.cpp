#include "Queen.hpp"

Queen::Queen() : ChessPiece() {
    setSize(4);
    setType("QUEEN");
}

Queen::Queen(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "QUEEN") {}

// YOUR CODE HERE
bool Queen::canMove(const int& y, const int& x, const Board& grid) const
{
    if (!available(y, x, grid))
        return false;
    const Offset delta = offsetTo(y, x);
    return (delta.straight() || delta.diagonal()) && unobstructed(y, x, grid);
}
