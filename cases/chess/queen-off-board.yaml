program: queen
needs: answers/queen
hint: Before you look at the board, check that the row and the column are both from 0 to BOARD_LENGTH - 1.
cases:
  - id: edges
    name: the squares just off the board, from each edge
    input: |
      sweep ring WHITE 0,2 up
      sweep ring BLACK 5,7 up
      sweep ring WHITE 7,4
      sweep ring BLACK 3,0
      end

  - id: corners-and-centre
    name: the same, from each corner and from the centre
    input: |
      sweep ring WHITE 0,0 up
      sweep ring BLACK 0,7
      sweep ring WHITE 7,7
      sweep ring BLACK 7,0 up
      sweep ring WHITE 3,4
      sweep ring BLACK 4,4
      end

  - id: every-border-square
    name: the same, from every square of the border
    hidden: true
    input: [{ file: positions/every-border-square.txt }, end]

  - id: far-away
    name: squares far off the board
    hidden: true
    input: |
      ask -3,4 WHITE 3,4
      ask 3,10 WHITE 3,4
      ask 9,4 WHITE 3,4
      ask 3,-2 WHITE 3,4
      ask -3,-2 WHITE 3,4
      ask -3,10 WHITE 3,4
      ask 9,10 WHITE 3,4
      ask 9,-2 WHITE 3,4
      ask -97,4 BLACK 3,4
      ask 3,104 BLACK 3,4
      ask 103,4 BLACK 3,4
      ask 3,-96 BLACK 3,4
      ask -97,-96 BLACK 3,4
      ask -97,104 BLACK 3,4
      ask 103,104 BLACK 3,4
      ask 103,-96 BLACK 3,4
      end
