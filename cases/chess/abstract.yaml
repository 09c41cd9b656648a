# Ours: every piece needs `signature`, without which the starter's own pieces do not compile either. None needs
# `pure`, so that a missing `= 0` costs these points alone.
program: chess-piece
cases:
  - id: signature
    name: ChessPiece declares canMove, with the right signature
    weight: 3
    compile:
      message: >-
        ChessPiece must have the public member `virtual bool canMove(const int& target_row, const int& target_col,
        const std::vector<std::vector<ChessPiece*>>& board) const`. Check each `&` and each `const`, the last one too.
      code: |
        #include <iostream>
        #include <cctype>
        #include <vector>
        #include "pieces/ChessPiece.hpp"
        namespace driver {
        using Board = std::vector<std::vector<ChessPiece*>>;
        struct Derived : ChessPiece {
            bool canMove(const int&, const int&, const driver::Board&) const override;
        };
        bool (ChessPiece::*isPublic)(const int&, const int&, const Board&) const = &ChessPiece::canMove;
        }

  - id: pure
    name: canMove is pure virtual, so ChessPiece is abstract
    weight: 3
    compile:
      message: ChessPiece must be abstract. Declare canMove as `virtual`, and end that declaration with `= 0;`.
      code: |
        #include <iostream>
        #include <cctype>
        #include <vector>
        #include "pieces/ChessPiece.hpp"
        static_assert(__is_abstract(ChessPiece));
