#include "Rook.hpp"

Rook::Rook() : ChessPiece() {
    setSize(2);
    setType("ROOK");
}

Rook::Rook(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 2, "ROOK") {}

bool Rook::canMove(const int& target_row, const int& target_col,
                   const std::vector<std::vector<ChessPiece*>>& board) const {
    if (target_row < 0 || target_row >= BOARD_LENGTH || target_col < 0 || target_col >= BOARD_LENGTH) return false;

    const bool along_row = target_row == getRow();
    const bool along_column = target_col == getColumn();
    if (along_row == along_column) return false;

    const int from = along_row ? getColumn() : getRow();
    const int to = along_row ? target_col : target_row;
    const int step = to > from ? 1 : -1;
    for (int between = from + step; between != to; between += step) {
        if ((along_row ? board[target_row][between] : board[between][target_col]) != nullptr) return false;
    }

    const ChessPiece* occupant = board[target_row][target_col];
    return occupant == nullptr || occupant->getColor() != getColor();
}
