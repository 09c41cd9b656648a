#include "Queen.hpp"

Queen::Queen() : ChessPiece() {
    setSize(4);
    setType("QUEEN");
}

Queen::Queen(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 4, "QUEEN") {}

// YOUR CODE HERE

bool Queen::canMove(const int& target_row, const int& target_col,
                    const std::vector<std::vector<ChessPiece*>>& board) const {
    if (!canLandOn(target_row, target_col, board)) return false;
    const bool straight = target_row == getRow() || target_col == getColumn();
    const bool diagonal = std::abs(target_row - getRow()) == std::abs(target_col - getColumn());
    return (straight || diagonal) && hasClearPathTo(target_row, target_col, board);
}
