#include "Queen.hpp"

Queen::Queen() : ChessPiece() {
    setSize(4);
    setType("QUEEN");
}

Queen::Queen(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "QUEEN") {}

// YOUR CODE HERE

bool Queen::canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const {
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

    // horizontal
    if (rowDiff == 0) {
        int start = std::min(getColumn(), target_col);
        int end = std::max(getColumn(), target_col);
        for (int c = start + 1; c < end; c++) {
            if (board[target_row][c] != nullptr) {
                return false;
            }
        }
        return true;
    }
    // vertical
    if (colDiff == 0) {
        int start = std::min(getRow(), target_row);
        int end = std::max(getRow(), target_row);
        for (int r = start + 1; r < end; r++) {
            if (board[r][target_col] != nullptr) {
                return false;
            }
        }
        return true;
    }
    // diagonal
    if (rowDiff == colDiff) {
        int rowDir = (target_row > getRow()) ? 1 : -1;
        int colDir = (target_col > getColumn()) ? 1 : -1;
        for (int i = 1; i < rowDiff; i++) {
            if (board[getRow() + i * rowDir][getColumn() + i * colDir] != nullptr) {
                return false;
            }
        }
        return true;
    }
    return false;
}
