#include "Pawn.hpp"

Pawn::Pawn() : ChessPiece() {
    setSize(1);
    setType("PAWN");
}

Pawn::Pawn(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 1, "PAWN") {}

bool Pawn::canMove(const int& target_row, const int& target_col,
                   const std::vector<std::vector<ChessPiece*>>& board) const {
    if (target_row < 0 || target_row >= BOARD_LENGTH || target_col < 0 || target_col >= BOARD_LENGTH) return false;

    const int forward = isMovingUp() ? 1 : -1;
    const int advance = (target_row - getRow()) * forward;
    const int sideways = std::abs(target_col - getColumn());
    const ChessPiece* occupant = board[target_row][target_col];
    if (occupant != nullptr) return advance == 1 && sideways == 1 && occupant->getColor() != getColor();

    if (sideways != 0) return false;
    return advance == 1 || (advance == 2 && !hasMoved() && board[getRow() + forward][target_col] == nullptr);
}
