#pragma once

#include <iostream>
#include <vector>
#include "ChessPiece.hpp"

/** A piece of type KING and size 4. */
class King : public ChessPiece {
public:
    /** A BLACK King that is off the board. */
    King();

    /** The arguments are treated as ChessPiece treats them. */
    King(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false);

    // YOUR CODE HERE

    /**
     * @brief King moves 1 square any way
     * @param target_row The row we want to go to
     * @param target_col The column we want to go to
     * @param board The board, nullptr means empty
     * @return true if the move is legal
     */
    bool canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const override;
};
