#pragma once

#include <memory>
#include <vector>
#include "pieces_module.hpp"

/** A board to try your pieces on. It knows nothing of turns, check or castling. */
class ChessBoard {
public:
    /** Sets out a new game, with WHITE on rows 0 and 1 and BLACK on rows 6 and 7. */
    ChessBoard();

    /** @return The piece on that square, or nullptr if the square is empty or off the board. */
    ChessPiece* getCell(const int& row, const int& col) const;

    /**
     * Moves the piece at (row, col), if its canMove allows that. A piece on the target is captured.
     * @return Whether the move was made.
     */
    bool move(const int& row, const int& col, const int& target_row, const int& target_col);

    /** Prints the board, with WHITE in capitals. */
    void display() const;

private:
    static constexpr int BOARD_LENGTH = 8;

    std::vector<std::vector<ChessPiece*>> board_;
    // ChessPiece has no virtual destructor, but a shared_ptr remembers which class it was made for.
    std::vector<std::shared_ptr<ChessPiece>> pieces_;

    template <class Piece>
    void placeForBothSides(int rows_from_edge, int col);
};
