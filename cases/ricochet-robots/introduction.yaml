# Any words will do. What cannot be recognised goes to staff.
files: { board.txt: { file: starter/board.txt } }
cases:
  - id: header
    name: the program starts with a header
    hint: 'Print your name after "Author:", then the program and the class.'
    compare: { view: judging/opening.ts#header }
    input: d

  - id: instructions
    name: the program says how to play
    hint: Say what the aim is, and that a move is a robot and then L, U, R or D.
    compare: { view: judging/opening.ts#instructions }
    input: d
