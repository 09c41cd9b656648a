#include "Bishop.hpp"

Bishop::Bishop() : ChessPiece() {
    setSize(3);
    setType("BISHOP");
}

Bishop::Bishop(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 3, "BISHOP") {}

// YOUR CODE HERE

bool Bishop::canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const {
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
    if (rowDiff != colDiff) {
        return false;
    }

    // check the squares in between
    int rowDir = (target_row > getRow()) ? 1 : -1;
    int colDir = (target_col > getColumn()) ? 1 : -1;
    for (int i = 1; i < rowDiff; i++) {
        if (board[getRow() + i * rowDir][getColumn() + i * colDir] != nullptr) {
            return false;
        }
    }
    return true;
}
