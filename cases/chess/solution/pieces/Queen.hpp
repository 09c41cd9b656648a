#pragma once

#include <iostream>
#include <vector>
#include "ChessPiece.hpp"

/** A piece of type QUEEN and size 4. */
class Queen : public ChessPiece {
public:
    /** A BLACK Queen that is off the board. */
    Queen();

    /** The arguments are treated as ChessPiece treats them. */
    Queen(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false);

    // YOUR CODE HERE

    /** Any distance along a row, a column or a diagonal, but not over another piece. */
    bool canMove(const int& target_row, const int& target_col,
                 const std::vector<std::vector<ChessPiece*>>& board) const override;
};
