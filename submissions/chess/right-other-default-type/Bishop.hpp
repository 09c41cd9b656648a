#pragma once

#include <iostream>
#include "ChessPiece.hpp"

/** A piece of type BISHOP and size 3. */
class Bishop : public ChessPiece {
public:
    /** A BLACK Bishop that is off the board. */
    Bishop();

    /** The arguments are treated as ChessPiece treats them. */
    Bishop(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false);

    // YOUR CODE HERE

    /**
     * @brief Bishop moves diagonally
     * @param target_row The row we want to go to
     * @param target_col The column we want to go to
     * @param board The board, nullptr means empty
     * @return true if the move is legal
     */
    bool canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const override;
};
