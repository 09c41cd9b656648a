#include "King.hpp"

King::King() : ChessPiece() {
    setSize(4);
    setType("KING");
}

King::King(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "KING") {}

// YOUR CODE HERE

bool King::canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const {
    // out of bounds
    if (target_row < 0 || target_row >= BOARD_LENGTH || target_col < 0 || target_col >= BOARD_LENGTH) {
        return false;
    }
    // same square
    if (target_row == getRow() && target_col == getColumn()) {
        return false;
    }
    // can't take our own piece
    ChessPiece* target = board[target_row][target_col];
    if (target != nullptr && target->getColor() == getColor()) {
        return false;
    }

    int rowDiff = abs(target_row - getRow());
    int colDiff = abs(target_col - getColumn());
    if (rowDiff > 1 || colDiff > 1) {
        return false;
    }
    return true;
}
