// Follows the header of a King, a Bishop or a Queen. It uses neither hasMoved nor flagMoved, so that a mistake in
// those costs no piece its points.
#pragma once

#include "subject.hpp"

namespace driver {

/** Every other piece on the board. */
struct Blocker : ChessPiece {
    explicit Blocker(const Arguments& given)
        : ChessPiece(given.color, given.row, given.col, given.movingUp, 1, blockerType()) {}

    bool canMove(const int&, const int&, const driver::Board&) const override { return false; }
};

inline ChessPiece* makeBlocker(const Arguments& given) { return new (junkMemory(sizeof(Blocker))) Blocker(given); }

inline bool canMove(const ChessPiece* piece, int row, int col, const Board& board) {
    return piece->canMove(row, col, board);
}

template <class Piece> constexpr Subject pieceSubject(const char* name) {
    return {name, make<Piece>, describe<ChessPiece>, makeBlocker, canMove, nullptr, nullptr};
}

} // namespace driver
