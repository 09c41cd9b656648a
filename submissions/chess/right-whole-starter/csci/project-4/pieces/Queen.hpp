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
  // lists every legal move, then looks for (row, col)
  virtual bool canMove(int const &row, int const &col, std::vector<std::vector<ChessPiece *>> const &squares) const override;
};
