#pragma once

#include <iostream>
#include <vector>
#include "ChessPiece.hpp"

/** A piece of type ROOK and size 2. */
class Rook : public ChessPiece {
public:
    /** A BLACK Rook that is off the board. */
    Rook();

    /** The arguments are treated as ChessPiece treats them. */
    Rook(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false);

    /** Any distance along its row or its column, but not over another piece. */
    bool canMove(const int& target_row, const int& target_col,
                 const std::vector<std::vector<ChessPiece*>>& board) const override;
};
