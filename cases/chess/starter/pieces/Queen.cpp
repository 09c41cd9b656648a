#include "Queen.hpp"

Queen::Queen() : ChessPiece() {
    setSize(4);
    setType("QUEEN");
}

Queen::Queen(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "QUEEN") {}

// YOUR CODE HERE
