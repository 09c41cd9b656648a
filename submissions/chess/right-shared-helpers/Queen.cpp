#include "Queen.hpp"

Queen::Queen() : ChessPiece() {
    setSize(4);
    setType("QUEEN");
}

Queen::Queen(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "QUEEN") {}

// YOUR CODE HERE
bool Queen::canMove(const int& r, const int& c, const Board& b) const
{
    if (!available(r, c, b))
        return false;
    const Offset move = offsetTo(r, c);
    return (move.straight() || move.diagonal()) && unobstructed(r, c, b);
}
