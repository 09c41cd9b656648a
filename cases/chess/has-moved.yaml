# Every run sees both answers, so that a constant one earns nothing.
program: chess-piece
cases:
  - id: signatures
    name: hasMoved is const, and both functions are public
    compile:
      message: ChessPiece must have the public members `bool hasMoved() const` and `void flagMoved()`. Check the `const`.
      code: |
        #include <iostream>
        #include <cctype>
        #include <vector>
        #include "pieces/ChessPiece.hpp"
        namespace driver {
        bool read(const ChessPiece& piece) { return piece.hasMoved(); }
        void write(ChessPiece& piece) { piece.flagMoved(); }
        }

  - id: placed-piece
    name: a new piece has not moved until it is flagged
    weight: 2
    hint: has_moved_ starts as false only if you make it so. flagMoved sets it to true.
    input: |
      construct WHITE 3,4 up
      hasMoved 1
      flagMoved 1
      hasMoved 1
      end

  - id: default-piece
    name: nor has one from the default constructor
    weight: 2
    hint: There are two constructors, and has_moved_ must start as false after either.
    input: |
      construct
      hasMoved 1
      flagMoved 1
      hasMoved 1
      end

  - id: stays-flagged
    name: a piece that has moved stays so
    hidden: true
    hint: flagMoved always sets the flag, and hasMoved only reads it.
    input: |
      construct BLACK 7,0
      flagMoved 1
      flagMoved 1
      hasMoved 1
      hasMoved 1
      construct BLACK 7,0
      hasMoved 2
      end

  - id: one-flag-each
    name: flagging a piece changes nothing else
    hidden: true
    hint: Each piece has its own has_moved_, and flagMoved touches no other member.
    input: |
      construct WHITE 0,0
      construct WHITE 0,1
      flagMoved 2
      hasMoved 1
      hasMoved 2
      describe 2
      end
