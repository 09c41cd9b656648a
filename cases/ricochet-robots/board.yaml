# The only cases in which the drawing itself counts.
files: { board.txt: { file: starter/board.txt } }
compare: { view: judging/views.ts#drawing, ignore: trailing-space }
hint: Draw the board exactly as the starter does. In play, the only letter that shows is the goal's.
cases:
  - id: start
    name: the board at the start, exactly
    input: d

  - id: after-a-move
    name: the board after a move, exactly
    input: [d, 2u]

  - id: other-file
    name: the board from another board.txt, exactly
    hidden: true
    files: { board.txt: { file: boards/hidden-a.txt } }
    input: d
