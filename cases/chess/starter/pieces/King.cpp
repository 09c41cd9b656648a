#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE
