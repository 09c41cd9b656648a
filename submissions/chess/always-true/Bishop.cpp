#include "Bishop.hpp"

Bishop::Bishop() : ChessPiece() {
    setSize(3);
    setType("BISHOP");
}

Bishop::Bishop(const std::string& color, const int& row, const int& col, const bool& movingUp)
    : ChessPiece(color, row, col, movingUp, 3, "BISHOP") {}

// YOUR CODE HERE

bool Bishop::canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const {
    // TODO
    return true;
}
