# A weight of 1 is one point. No move here is blocked, and none stops at a robot.
files: { board.txt: { file: starter/board.txt } }
cases:
  - id: one-move
    name: a robot moves
    weight: 3
    hint: A move such as 1l is two characters. Move that robot, then draw the board again.
    compare: &robots { view: judging/views.ts#robots }
    input: [d, 1l]

  - id: each-robot
    name: each of the four robots moves
    weight: 2
    hint: The robots are numbered from 1, but an array is numbered from 0.
    compare: *robots
    input: [d, 1l, 2l, 3r, 4d]

  - id: with-a-space
    name: a move may have a space in it
    weight: 2
    hint: cin >> robot >> direction, with two chars, reads both 1l and 1 l.
    compare: *robots
    input: [d, 1 l, 2 l, 3 r, 4 d, 2 u]

  - id: upper-case
    name: a move may be in upper case
    weight: 2
    hint: Use toupper on the direction before you compare it.
    compare: *robots
    input: [d, 1L, 2L, 3R, 4D, 2U]

  - id: upper-case-mode
    name: the mode may be in upper case
    weight: 0.5
    needs: modes/all-letters
    hint: S should do what s does. Use toupper on all that you read.
    compare: { view: judging/views.ts#pieces }
    input: S

  - id: upper-case-default
    name: D does what d does
    weight: 0.25
    needs: modes/default
    hint: &all-input Use toupper on all that you read.
    compare: { view: judging/views.ts#goal }
    input: D

  - id: upper-case-random
    name: R does what r does
    weight: 0.25
    needs: modes/random-varies
    hint: *all-input
    compare: { checker: judging/random-mode.ts#varies }
    runs: { least: 2, most: 12, apart: 1s }
    input: R

  # Ours: a prompt may give the number of the move to come, or of the moves made. A blocked move may count or not.
  - id: numbers
    name: the moves are numbered
    weight: 3
    hint: Print the move's number in each prompt, and add 1 to it after each move.
    compare: { checker: judging/checkers.ts#moveNumbers }
    input: [d, 1l, 4l, 3r, 4d, 1u, 4r, 2l]

  # Ours: the specification has x in its instructions but not in its rubric. Only these two cases type it, so a program
  # that ignores x loses two points. The blank line is for a program that waits for Enter before it ends.
  - id: exit
    name: x ends the program
    weight: 1.75
    hint: Look for x as soon as you have read the first character of a move. No direction follows it.
    compare: { checker: judging/checkers.ts#quits }
    input: [d, 1l, x, ""]

  - id: upper-case-exit
    name: X does what x does
    weight: 0.25
    needs: exit
    hint: *all-input
    compare: { checker: judging/checkers.ts#quits }
    input: [d, 1l, X, ""]
