#pragma once

#include <iostream>
#include <vector>
#include "ChessPiece.hpp"

/** A piece of type PAWN and size 1. */
class Pawn : public ChessPiece {
public:
    /** A BLACK Pawn that is off the board. */
    Pawn();

    /** The arguments are treated as ChessPiece treats them. */
    Pawn(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false);

    /** One square forward, or two on its first move. It captures one square diagonally forward. */
    bool canMove(const int& target_row, const int& target_col,
                 const std::vector<std::vector<ChessPiece*>>& board) const override;
};
