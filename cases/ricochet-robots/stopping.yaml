# A weight of 1 is one point. Only the last board is compared, so each robot's last move is the one that is tested.
files: { board.txt: { file: starter/board.txt } }
compare: { view: judging/views.ts#robots }
hint: A wall between two squares may be listed on either of them in board.txt. Look at both.
cases:
  # In each of these, one robot stops at a wall listed on its own square, and one at a wall listed on the next.
  - id: left
    name: a wall stops a robot that is going left
    weight: 2
    input: [d, 1l, 2u, 2l]

  - id: up
    name: a wall stops a robot that is going up
    weight: 2
    input: [d, 2l, 2u, 1l, 1u]

  - id: right
    name: a wall stops a robot that is going right
    weight: 2
    input: [d, 4l, 4d, 4r, 1l, 1u, 1l, 1d, 1r]

  - id: down
    name: a wall stops a robot that is going down
    weight: 2
    input: [d, 4d, 1l, 1u, 1r, 1d]

  - id: border
    name: the border stops a robot on all four sides
    weight: 2
    hint: board.txt does not list the border. A robot must not leave the board, or wrap round to another row.
    input: [d, 4l, 3d, 2u, 2l, 2r, 1l, 1u, 1l, 1u]

  - id: listed-edge-square
    name: the border stops a robot at the top of columns 5 and 11
    hint: The entries for squares 5 and 11 list no top wall, but the border is still there. Do not overwrite it.
    input: [d, 1l, 1u, 1l, 1d, 1r, 1u, 3r, 2u, 2l, 2d, 2r, 2u]

  - id: against-a-wall
    name: a robot that is against a wall stays where it is
    hint: The second 1l can go nowhere. Look for the wall before the first step, and carry on with the game.
    input: [d, 1l, 1l, 4l]

  - id: robot-above
    name: a robot stops below another
    weight: 2
    hint: &both-stay The moving robot stops on the square before the other one, and both stay on the board.
    input: [d, 3r, 2u]

  - id: robot-beside
    name: a robot stops beside another
    hint: *both-stay
    input: [d, 3d, 3r]

  - id: robot-4
    name: robot 4 stops another robot
    hint: Each of the four robots is an obstacle. Check that your loop over them reaches the last.
    input: [d, 2l, 2u, 2r, 2d, 2u]

  - id: against-a-robot
    name: a robot that is against another stays where it is
    hint: 2l can go nowhere, because robot 1 is on the next square.
    input: [d, 1d, 2l, 4l]

  - id: walls-on-other-file
    name: walls stop robots on another board
    hidden: true
    weight: 0.5
    files: { board.txt: { file: boards/hidden-a.txt } }
    input: [d, 2l, 1d, 1l, 3d, 4r, 1u, 1l, 1r, 4d, 4l, 4d, 1l, 1d, 1r, 1u, 1r]

  - id: generated
    name: walls stop robots on a generated board
    hidden: true
    weight: 0.125
    generate: { generator: calm-slides, count: 4, seed: m4Zp8vKd3sYh }

  - id: fewer-squares
    name: walls stop robots on a board that lists fewer squares
    hidden: true
    files: &fewer { board.txt: { file: boards/hidden-b.txt } }
    input: [d, 4l, 4d, 3d, 2u, 2r, 3u, 4r, 2d, 3r, 1u, 4d, 2l, 2r, 1d, 1r, 1u]

  - id: robots-on-other-file
    name: robots stop robots on another board, going left and going down
    hidden: true
    files: *fewer
    input: [d, 1d, 2d, 1l, 3l, 3d]
