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

    /**
     * @brief Queen moves like a rook or a bishop
     * @param target_row The row we want to go to
     * @param target_col The column we want to go to
     * @param board The board, nullptr means empty
     * @return true if the move is legal
     */
    bool canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const override;
};
