# Every target here is on the board. The others are in queen-off-board.yaml.
program: queen
needs: answers/queen
cases:
  - id: straights
    name: along its row and its column, as far as the edge
    hint: There are four directions, and the row or the column goes down in some of them.
    input: |
      sweep straights WHITE 3,4 up
      sweep straights BLACK 5,2
      end

  - id: diagonals
    name: along the diagonals, as far as the edge
    hint: There are four directions, and the row or the column goes down in some of them.
    input: |
      sweep diagonals WHITE 3,4 up
      sweep diagonals BLACK 5,2
      end

  - id: centre
    name: from the centre of an empty board
    hint: A target must share a row, a column or a diagonal with the Queen. No other square is allowed.
    input: |
      sweep board WHITE 3,4 up
      sweep board BLACK 4,3
      end

  - id: edges-and-corners
    name: from the edges and corners of an empty board
    hint: Rows and columns 0 and 7 are on the board. The board is indexed [row][col].
    input: |
      sweep board WHITE 0,2 up
      sweep board BLACK 5,7
      sweep board WHITE 7,4
      sweep board BLACK 3,0 up
      sweep board WHITE 0,0
      sweep board BLACK 0,7
      sweep board WHITE 7,7 up
      sweep board BLACK 7,0
      end

  - id: own-square
    name: the Queen cannot stand still
    hint: A move to the square that the piece is already on must be refused.
    input: |
      sweep own-square WHITE 3,4 up
      sweep own-square BLACK 0,5
      sweep own-square BLACK 7,7
      sweep own-square WHITE 0,0
      end

  - id: captures
    name: an enemy can be captured
    weight: 2
    hint: The target itself may hold a piece of another colour. Compare the two pieces with getColor().
    input: |
      sweep straights WHITE 3,4 up BLACK 0,4 BLACK 3,7 BLACK 7,4 BLACK 3,0
      sweep diagonals WHITE 3,4 up BLACK 0,1 BLACK 0,7 BLACK 6,7 BLACK 7,0
      sweep straights BLACK 4,2 WHITE 0,2 up WHITE 4,7 up WHITE 7,2 up WHITE 4,0 up
      sweep diagonals BLACK 4,2 WHITE 2,0 up WHITE 0,6 up WHITE 7,5 up WHITE 6,0 up
      end

  - id: spares-friends
    name: a friend cannot be captured
    weight: 2
    hint: Refuse a target that holds a piece of the Queen's own colour.
    input: |
      sweep straights WHITE 3,4 up WHITE 0,4 up WHITE 3,7 up WHITE 7,4 up WHITE 3,0 up
      sweep diagonals WHITE 3,4 up WHITE 0,1 up WHITE 0,7 up WHITE 6,7 up WHITE 7,0 up
      sweep straights BLACK 4,2 BLACK 0,2 BLACK 4,7 BLACK 7,2 BLACK 4,0
      sweep diagonals BLACK 4,2 BLACK 2,0 BLACK 0,6 BLACK 7,5 BLACK 6,0
      end

  - id: blocked-straights
    name: no jumping along a row or a column
    weight: 2
    hint: Every square between the Queen and the target must be empty. Friends and enemies both block the way.
    input: |
      sweep straights WHITE 3,4 up BLACK 1,4
      sweep straights BLACK 4,3 BLACK 3,3
      sweep straights WHITE 3,4 up WHITE 3,6
      sweep straights BLACK 4,3 WHITE 4,4
      sweep straights WHITE 3,4 up BLACK 5,4
      sweep straights BLACK 4,3 BLACK 5,3
      sweep straights WHITE 3,4 up WHITE 3,2
      sweep straights BLACK 4,3 WHITE 4,2
      end

  - id: blocked-diagonals
    name: no jumping along a diagonal
    weight: 2
    hint: Every square between the Queen and the target must be empty. Friends and enemies both block the way.
    input: |
      sweep diagonals WHITE 3,4 up BLACK 1,2
      sweep diagonals BLACK 4,3 BLACK 3,2
      sweep diagonals WHITE 3,4 up WHITE 1,6
      sweep diagonals BLACK 4,3 WHITE 3,4
      sweep diagonals WHITE 3,4 up BLACK 5,6
      sweep diagonals BLACK 4,3 BLACK 5,4
      sweep diagonals WHITE 3,4 up WHITE 5,2
      sweep diagonals BLACK 4,3 WHITE 5,2
      end

  - id: every-square
    name: from every square of an empty board
    hidden: true
    hint: A target must share a row, a column or a diagonal with the Queen. No other square is allowed.
    input: [{ file: positions/every-square.txt }, end]

  - id: every-friend
    name: with a friend at every distance in every direction
    hidden: true
    hint: A friend's square is refused, and so is every square behind it.
    input: [{ file: positions/every-friend.txt }, end]

  - id: every-enemy
    name: with an enemy at every distance in every direction
    hidden: true
    hint: An enemy within reach can be captured, but every square behind it is refused.
    input: [{ file: positions/every-enemy.txt }, end]

  - id: crowded
    name: on crowded boards
    hidden: true
    weight: 0.5
    hint: Only the target and the squares on the way to it matter.
    input: [{ file: positions/crowded.txt }, end]

  - id: generated
    name: in generated positions
    hidden: true
    weight: 0.125
    hint: Only the target and the squares on the way to it matter.
    generate: { generator: queen, count: 4, seed: v3Ds7mJz8nLo }

  - id: any-colour
    name: colour alone tells a friend from an enemy
    hidden: true
    hint: A colour may be any word, not only WHITE or BLACK. The way that a piece faces does not matter.
    input: |
      sweep straights BLUE 3,4 up BLUE 0,4 BLACK 3,7 up WHITE 7,4 up RED 3,0
      sweep diagonals BLUE 3,4 up BLUE 0,1 BLACK 0,7 up WHITE 6,7 up RED 7,0
      sweep straights WHITE 4,3 RED 0,3 WHITE 4,7 up BLACK 7,3 RED 4,0
      sweep diagonals WHITE 4,3 RED 1,0 WHITE 0,7 up BLACK 7,6 RED 7,0
      sweep straights BLACK 2,2 WHITE 0,2 BLUE 2,7 BLACK 7,2 up WHITE 2,0
      sweep diagonals BLACK 2,2 WHITE 0,0 BLUE 0,4 BLACK 7,7 up WHITE 4,0
      end
