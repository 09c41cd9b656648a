# The student's playgame.cpp with the staff class. Most cases stop mid-game, so that they do not also test the ending.
# Ours: the board is printed at the start and after each valid move, never after a refused one, and the last board once.
program: client
cases:
  # Starting and moving

  - id: start
    name: it reads the grid, prints it and asks for a move
    weight: 2
    hint: Read six strings, make the RushHour object, and call print() before the first move.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#

  - id: other-grid
    name: it plays whichever grid is typed
    hidden: true
    hint: Build the puzzle from the six strings that you read.
    input: |
      #112334# #552..4# #.006... #7.86.9# #7.8..9# #7....9#
      8 1

  - id: one-move
    name: the board is printed after a valid move
    weight: 2
    hint: Read the car and then the step. Call moveCar once, and keep what it returns in a variable.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      1 1

  - id: several-moves
    name: it keeps asking for moves, forwards and backwards
    weight: 2
    hint: Go on until the puzzle is solved or the steps run out. A step may be negative.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      1 1
      3 -1
      5 -1
      7 -2
      6 -3
      4 2

  # Warnings

  - id: hit
    name: a blocked move gets a warning, and no board
    weight: 2
    hint: When moveCar returns 2, print "Hit! Try again." and ask again without printing the board.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      1 4
      1 1

  - id: missing-car
    name: a missing car gets a warning, and no board
    weight: 2
    hint: When moveCar returns 1, print "Invalid car or step! Try again." and ask again without printing the board.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      8 1
      1 1

  - id: zero-step
    name: a step of 0 gets a warning
    hint: moveCar returns 1 for a step of 0, so the warning is the same as for a missing car.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      3 0
      1 1

  - id: many-warnings
    name: several refused moves in a row
    hidden: true
    hint: The second try may be wrong too. Ask again with a loop, not with an if.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      0 1
      9 1
      4 -2
      2 0
      6 1
      6 -1
      7 2

  - id: any-integers
    name: the car and the step may be any integers
    hidden: true
    hint: Read both as int, not as char, and let moveCar judge them.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      10 1
      -1 1
      1 12
      1 1

  # Playing on

  - id: beside-exit-hole
    name: the game goes on with car 0 beside the exit hole
    hint: Let isSolved() say when the game is won.
    input: |
      #11....# #......# #00..... #......# #......# #......#
      0 4
      1 1

  - id: other-car-in-exit-hole
    name: the game goes on with another car in the exit hole
    hidden: true
    hint: Let isSolved() say when the game is won.
    input: |
      #......# #......# #00.55.. #......# #......# #......#
      5 2
      0 1

  - id: ninety-nine-steps
    name: the game goes on at 99 steps
    hint: Ask for another move whenever getTotalSteps() is less than 100.
    input:
      - "#11....# #......# #00..... #......# #......# #......#"
      - { repeat: 12, lines: [1 4, 1 -4] }
      - 1 3

  - id: refusals-are-free
    name: refused moves do not bring the end nearer
    hidden: true
    hint: Use getTotalSteps() rather than a count of your own.
    input:
      - "#11....# #......# #00..... #......# #......# #......#"
      - { repeat: 101, lines: [1 5] }
      - 1 1

  # Ending

  - id: win
    name: a win prints the last board and the winning message
    hint: Print the solved board once, then the message with getTotalSteps() in it, and let main end.
    input: |
      #11....# #......# #00..... #......# #......# #......#
      0 2
      0 3

  - id: sample-run
    name: the sample run
    hint: Compare your program with the sample run in README.md.
    input: |
      #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      1 4
      1 1
      3 0
      3 -2
      8 1
      3 -1
      5 -1
      7 -2
      6 -3
      4 2
      2 3
      0 5
      0 4

  - id: lose-at-100
    name: the game is lost at exactly 100 steps
    weight: 2
    hint: Play goes on only while the steps are less than 100. Then print the last board once, and the losing message.
    input:
      - "#11....# #......# #00..... #......# #......# #......#"
      - { repeat: 12, lines: [1 4, 1 -4] }
      - 1 4

  - id: lose-past-100
    name: the game is lost when a move passes 100 steps
    hidden: true
    hint: The count can jump over 100 without ever being 100. The losing message says 100 all the same.
    input:
      - "#11....# #......# #00..... #......# #......# #......#"
      - { repeat: 12, lines: [1 4, 1 -4] }
      - 1 3
      - 0 4

  # Ours: a move that solves the puzzle wins, whatever the count.
  - id: win-at-100
    name: solving the puzzle on step 100 is a win
    hint: Choose the last message by isSolved(), not by the number of steps.
    input:
      - "#11....# #......# #00..... #......# #......# #......#"
      - { repeat: 11, lines: [1 4, 1 -4] }
      - 1 4
      - 1 -3
      - 0 5

  - id: win-past-100
    name: a solving move that passes 100 steps is a win
    hidden: true
    hint: Choose the last message by isSolved(), not by the number of steps.
    input:
      - "#11....# #......# #00..... #......# #......# #......#"
      - { repeat: 12, lines: [1 4, 1 -4] }
      - 1 2
      - 0 5
