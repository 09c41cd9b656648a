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
};
