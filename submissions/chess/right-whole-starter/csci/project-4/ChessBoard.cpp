#include "ChessBoard.hpp"

template <class Piece>
void ChessBoard::placeForBothSides(int rows_from_edge, int col) {
    for (const bool white : {true, false}) {
        const int row = white ? rows_from_edge : BOARD_LENGTH - 1 - rows_from_edge;
        pieces_.push_back(std::make_shared<Piece>(white ? "WHITE" : "BLACK", row, col, white));
        board_[row][col] = pieces_.back().get();
    }
}

ChessBoard::ChessBoard() : board_(BOARD_LENGTH, std::vector<ChessPiece*>(BOARD_LENGTH, nullptr)) {
    for (int col = 0; col < BOARD_LENGTH; col++) placeForBothSides<Pawn>(1, col);
    for (const int col : {0, 7}) placeForBothSides<Rook>(0, col);
    for (const int col : {1, 6}) placeForBothSides<Knight>(0, col);
    for (const int col : {2, 5}) placeForBothSides<Bishop>(0, col);
    placeForBothSides<Queen>(0, 3);
    placeForBothSides<King>(0, 4);
}

ChessPiece* ChessBoard::getCell(const int& row, const int& col) const {
    if (row < 0 || row >= BOARD_LENGTH || col < 0 || col >= BOARD_LENGTH) return nullptr;
    return board_[row][col];
}

bool ChessBoard::move(const int& row, const int& col, const int& target_row, const int& target_col) {
    ChessPiece* piece = getCell(row, col);
    if (piece == nullptr || !piece->canMove(target_row, target_col, board_)) return false;

    board_[row][col] = nullptr;
    board_.at(target_row).at(target_col) = piece;
    piece->setRow(target_row);
    piece->setColumn(target_col);
    piece->flagMoved();
    return true;
}

void ChessBoard::display() const {
    std::cout << "  0 1 2 3 4 5 6 7\n";
    for (int row = 0; row < BOARD_LENGTH; row++) {
        std::cout << row;
        for (const ChessPiece* piece : board_[row]) {
            char symbol = '.';
            if (piece != nullptr) {
                symbol = piece->getType() == "KNIGHT" ? 'N' : piece->getType()[0];
                if (piece->getColor() != "WHITE") symbol = std::tolower(symbol);
            }
            std::cout << ' ' << symbol;
        }
        std::cout << '\n';
    }
}
