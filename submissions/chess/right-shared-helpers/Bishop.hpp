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
    /// Slides diagonally.
    bool canMove(const int& r, const int& c, const Board& b) const override;
};
