#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE

bool King::canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const {
    // TODO
    return true;
}
