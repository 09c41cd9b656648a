// Try your pieces here. This file is not graded.
#include "ChessBoard.hpp"

int main() {
    ChessBoard board;
    board.display();

    std::cout << std::boolalpha;
    std::cout << "The Queen may jump over her Pawn: " << board.move(0, 3, 2, 3) << '\n';
    std::cout << "The Pawn may step out of her way: " << board.move(1, 4, 3, 4) << '\n';
    std::cout << "The Queen may now go to row 4, column 7: " << board.move(0, 3, 4, 7) << '\n';
    board.display();
}
