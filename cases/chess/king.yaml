# Every target here is on the board. The others are in king-off-board.yaml.
program: king
needs: answers/king
cases:
  - id: centre
    name: from the centre of an empty board
    hint: The King goes one square in any of the eight directions, and no further.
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
    name: the King cannot stand still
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
      sweep neighbours WHITE 3,4 up BLACK 2,4 BLACK 3,5 BLACK 4,4 BLACK 3,3 BLACK 2,3 BLACK 2,5 BLACK 4,5 BLACK 4,3
      sweep neighbours BLACK 4,2 WHITE 3,2 up WHITE 4,3 up WHITE 5,2 up WHITE 4,1 up WHITE 3,1 up WHITE 3,3 up WHITE 5,3 up WHITE 5,1 up
      end

  - id: spares-friends
    name: a friend cannot be captured
    weight: 2
    hint: Refuse a target that holds a piece of the King's own colour.
    input: |
      sweep neighbours WHITE 3,4 up WHITE 2,4 up WHITE 3,5 up WHITE 4,4 up WHITE 3,3 up WHITE 2,3 up WHITE 2,5 up WHITE 4,5 up WHITE 4,3 up
      sweep neighbours BLACK 4,2 BLACK 3,2 BLACK 4,3 BLACK 5,2 BLACK 4,1 BLACK 3,1 BLACK 3,3 BLACK 5,3 BLACK 5,1
      end

  - id: every-square
    name: from every square of an empty board
    hidden: true
    hint: The King goes one square in any of the eight directions, and no further.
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
    generate: { generator: king, count: 4, seed: h5Tn1bWq6jXe }

  - id: any-colour
    name: colour alone tells a friend from an enemy
    hidden: true
    hint: A colour may be any word, not only WHITE or BLACK. The way that a piece faces does not matter.
    input: |
      sweep neighbours BLUE 3,4 up BLUE 2,4 BLACK 3,5 up WHITE 4,4 up RED 3,3 BLUE 2,3 BLACK 2,5 up WHITE 4,5 up RED 4,3
      sweep neighbours WHITE 4,3 RED 3,3 WHITE 4,4 up BLACK 5,3 RED 4,2 WHITE 3,2 up BLACK 3,4 RED 5,4 WHITE 5,2 up
      sweep neighbours BLACK 2,2 WHITE 1,2 BLUE 2,3 BLACK 3,2 up WHITE 2,1 BLUE 1,1 BLACK 1,3 up WHITE 3,3 BLUE 3,1
      end
