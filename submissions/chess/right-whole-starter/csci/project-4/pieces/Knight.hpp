#pragma once

#include <iostream>
#include <vector>
#include "ChessPiece.hpp"

/** A piece of type KNIGHT and size 3. */
class Knight : public ChessPiece {
public:
    /** A BLACK Knight that is off the board. */
    Knight();

    /** The arguments are treated as ChessPiece treats them. */
    Knight(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false);

    /** Two squares one way and one square the other. It jumps over whatever is between. */
    bool canMove(const int& target_row, const int& target_col,
                 const std::vector<std::vector<ChessPiece*>>& board) const override;
};
