# A canMove that is always true, or always false, earns nothing for its piece: all its other cases need these.
needs: abstract/signature
hint: >-
  canMove must return true for the squares that the piece can reach, and false for all the rest. An empty square holds
  nullptr, so check for that before you use `->` on it.
cases:
  - id: king
    name: the King's canMove does not always give the same answer
    program: king
    input: |
      survey WHITE 3,4 up BLACK 4,5 BLACK 2,4
      end

  - id: bishop
    name: the Bishop's canMove does not always give the same answer
    program: bishop
    input: |
      survey WHITE 3,4 up BLACK 4,5 BLACK 2,4
      end

  - id: queen
    name: the Queen's canMove does not always give the same answer
    program: queen
    input: |
      survey WHITE 3,4 up BLACK 4,5 BLACK 2,4
      end
