# A weight of 1 is half a point.
files: { board.txt: { file: starter/board.txt } }
cases:
  - id: default
    name: d chooses robot 2 and square M
    weight: 2
    hint: After d, say that robot 2 must reach M, and draw the board with M as its only letter.
    compare: { view: judging/views.ts#goal }
    input: d

  - id: all-letters
    name: s first shows every letter
    hint: After s, draw the board with all its letters before you ask for the robot and the goal.
    compare: { view: judging/views.ts#pieces }
    input: s

  - id: selected
    name: s takes a robot and a letter
    hint: Read the robot's number and then the letter. From then on, show only that letter.
    compare: { view: judging/views.ts#goal }
    input: [s, 3 H]

  - id: selected-robot
    name: the robot that was selected is the one that must reach the goal
    needs: selected
    hint: Robot 1 was selected, so the game is not won when robot 2 stops on H.
    compare: { checker: judging/checkers.ts#goesOn }
    input: [s, 1 H, 2l, 2u, 4l, 4d]

  - id: lower-case-goal
    name: the goal's letter may be typed in lower case
    hint: Use toupper on the letter before you look for it.
    compare: { view: judging/views.ts#goal }
    input: [s, 4 k]

  - id: other-file
    name: a goal is selected on another board
    hidden: true
    files: { board.txt: { file: boards/hidden-b.txt } }
    compare: { view: judging/views.ts#goal }
    input: [s, 1 O]

  - id: random
    name: r chooses a robot and a letter that exist
    hint: rand() % 4 gives 0 to 3, and the robots are 1 to 4. board.txt says how many letters there are.
    compare: { checker: judging/random-mode.ts#valid }
    # With clock.cpp, these miss one letter too many once in 30,000 times, and a robot that is off by one all but never.
    runs: 160
    input: r

  # A program may seed from a clock that clock.cpp does not move, so the runs are a second apart; no core is held meanwhile. A right
  # program needs two or three runs, and fails by chance less than once in 11 million: see judging/random-mode.ts.
  - id: random-varies
    name: r chooses differently from run to run
    weight: 2
    needs: random
    hint: Call srand(time(0)) once, at the start of main, and choose both the robot and the letter with rand().
    compare: { checker: judging/random-mode.ts#varies }
    runs: { least: 2, most: 12, apart: 1s }
    input: r
