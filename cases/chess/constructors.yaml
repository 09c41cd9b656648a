# The starter's constructors already do all this, so each case only checks that the student has not broken them.
# The specification forbids changes to that code, but names no size or type for a plain ChessPiece, so any will do.
hint: The constructors and accessors must still do what they did in the starter. Compare yours with it.
cases:
  - id: chess-piece
    name: ChessPiece's constructors
    program: chess-piece
    input: &constructions |
      construct
      describe 1
      construct WHITE 2,5 up
      describe 2
      construct red 7,0
      describe 3
      construct wh1te 0,7 up
      describe 4
      construct WHITE 8,3
      describe 5
      construct WHITE 3,-1
      describe 6
      end

  - id: king
    name: the King's constructors, size and type
    program: king
    needs: answers/king
    input: *constructions

  - id: bishop
    name: the Bishop's constructors, size and type
    program: bishop
    needs: answers/bishop
    input: *constructions

  - id: queen
    name: the Queen's constructors, size and type
    program: queen
    needs: answers/queen
    input: *constructions
