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
    /// Slides straight or diagonally.
    bool canMove(const int& r, const int& c, const Board& b) const override;
};
