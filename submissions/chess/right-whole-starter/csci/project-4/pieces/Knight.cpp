#include "Knight.hpp"

Knight::Knight() : ChessPiece() {
    setSize(3);
    setType("KNIGHT");
}

Knight::Knight(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 3, "KNIGHT") {}

bool Knight::canMove(const int& target_row, const int& target_col,
                     const std::vector<std::vector<ChessPiece*>>& board) const {
    if (target_row < 0 || target_row >= BOARD_LENGTH || target_col < 0 || target_col >= BOARD_LENGTH) return false;
    if (std::abs(target_row - getRow()) * std::abs(target_col - getColumn()) != 2) return false;

    const ChessPiece* occupant = board[target_row][target_col];
    return occupant == nullptr || occupant->getColor() != getColor();
}
