# A weight of 1 is half a point. A game that is won ends with a blank line, for a program that waits for Enter.
# Ours: any message will do, and the board need not be drawn again after the winning move.
files: { board.txt: { file: starter/board.txt } }
hint: After each move, see whether the chosen robot has stopped on the goal. If so, print a message and end.
cases:
  - id: default-game
    name: the default game is won
    compare: &game { view: judging/views.ts#game }
    input: [d, 1l, 3d, 2l, 2u, 2l, 2u, 2r, 2d, ""]

  - id: selected-game
    name: a game with a selected goal is won
    weight: 2
    compare: *game
    input: [s, 2 H, 2l, 2u, ""]

  - id: second-board
    name: a game on a second board is won
    files: { board.txt: { file: boards/second.txt } }
    hint: Take the walls, the letters and the robots from board.txt, which is different here. Robot 2 ends on M.
    compare: *game
    input: [d, 2d, 2l, 2u, 2r, 2d, 2l, ""]

  - id: other-robot
    name: another robot on the goal does not win
    weight: 3
    needs: second-board # A game that can never be won would pass this.
    hint: Robot 4 stops on M here. Only robot 2 can win.
    compare: { checker: judging/checkers.ts#goesOn }
    input: [d, 1l, 1u, 1l, 1d, 1r, 1d, 4l, 4d, 3r, 2l]

  # Each letter of the starter's board is in a corner, and cannot be crossed.
  - id: crossing
    name: sliding across the goal does not win
    weight: 2
    needs: second-board
    files: { board.txt: { file: boards/open-goal.txt } }
    hint: Robot 2 passes over M here. It must not stop there, and the game must go on.
    compare: { view: judging/views.ts#robots }
    input: [d, 2l, 2d, 3l]

  - id: other-file
    name: robot 4 wins on another board
    hidden: true
    files: { board.txt: { file: boards/hidden-b.txt } }
    compare: *game
    input: [s, 4 I, 4l, 4d, ""]
