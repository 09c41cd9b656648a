#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE

bool King::canMove(const int& target_row, const int& target_col,
                   const std::vector<std::vector<ChessPiece*>>& board) const {
    if (!canLandOn(target_row, target_col, board)) return false;
    return std::abs(target_row - getRow()) <= 1 && std::abs(target_col - getColumn()) <= 1;
}
