# "Ours" marks a choice that the course's specification leaves open. Change those freely.
title: Ricochet Robots

# The file should be called <netid>Prog5.cpp. Under any other name it is still graded.
files: [{ path: main.cpp, match: "*.cpp" }]

# Ours. Add the version on your grading machine, as in { command: g++, version: 12 }, to warn those who have another.
compiler: g++

# Ours. A game takes a few milliseconds, but a program may pause to show a robot sliding. The longest game has time
# for a second a move and a quarter of a second a square.
limits: { cpu: 2s, wall: 60s }

# Programs choose their own words, so no case compares the whole output: see judging/.
programs:
  game:
    cpp: { sources: [main.cpp, clock.cpp], flags: [-std=c++17, -Wall] } # Ours: the language standard.
    reference: game.ts
    exit: any # Ours: nothing says what main returns. A crash still fails.

rules:
  # Any or all of these faults cost 5, whether or not style counts. What is not known, such as the netid, costs nothing.
  - id: file-names
    title: Handed in as <netid>Prog5.cpp, in a zip archive called <netid>Prog5.zip
    named: { file: "{id}Prog5.cpp", zip: "{id}Prog5.zip" }
    deduct: 5

  # These inform the marker, and cost nothing by themselves.
  - id: header-comment
    title: The file begins with a header comment that names its author
    headerComment: name
    hint: Copy the comment at the top of the starter, and fill it in.
  - id: rubric-comment
    title: A comment holds the grading rubric
    commentContains: [Grading Rubric, 55 Execution points, 45 Programming Style] # Ours: its headings stand for it.
    hint: Copy it from the top of the starter, to just below your header.
  - { id: uses-classes, usesClass: true }

# The specification lets students work on Windows or a Mac and names no compiler, so these are mended for nothing.
repairs: { missingInclude: 0, windowsOnly: 0 }

timeZone: America/Chicago
attempts: { counts: latest }
# Ours: the specification gives no deadline. Put in your own.
# deadline: { due: 2018-04-09 23:59, late: refuse }

# Graphical programs come in the extra-credit box, and cannot run unattended. Whoever uses both boxes gets no bonus.
secondBox: { run: false, exclusive: true }

# For `gradecase hunt`, and for the generated cases in stopping.yaml.
generators:
  drawings:
    inputs: generators.ts#drawings
    unit: move
    criterion: board
    compare: { view: judging/views.ts#drawing, ignore: trailing-space }
  selections: { inputs: generators.ts#selections, criterion: modes, compare: { view: judging/views.ts#goal } }
  spellings:
    inputs: generators.ts#spelledMoves
    unit: move
    criterion: moves
    compare: &robots { view: judging/views.ts#robots }
  move-numbers:
    inputs: generators.ts#numberedMoves
    unit: move
    criterion: moves
    compare: { checker: judging/checkers.ts#moveNumbers }
  exits: { inputs: generators.ts#exits, unit: move, criterion: moves, compare: { checker: judging/checkers.ts#quits } }
  slides: { inputs: generators.ts#slides, unit: move, criterion: stopping, compare: *robots }
  edge-slides: { inputs: generators.ts#edgeSlides, unit: move, criterion: stopping, compare: *robots }
  calm-slides: { inputs: generators.ts#calmSlides, unit: move, criterion: stopping, compare: *robots }
  wins: { inputs: generators.ts#wonOrCrossed, unit: move, criterion: winning, compare: { view: judging/views.ts#game } }
  visits:
    inputs: generators.ts#visits
    unit: move
    criterion: other-robots
    compare: { view: judging/views.ts#pieces }
  # It has one input, so a hunt waits for these runs only once.
  random-mode:
    inputs: generators.ts#randomMode
    criterion: modes
    compare: { checker: judging/random-mode.ts#varies }
    runs: { least: 2, most: 12, apart: 1s }

# The items and their points are the specification's. Ours: the weights of the cases within each item.
rubric:
  # Execution: 55
  - { id: introduction, title: Header and instructions, points: 2, cases: introduction/* }
  - { id: board, title: Displays the board, points: 3, cases: board/* }
  - { id: modes, title: "Default, random and selected goals", points: 5, cases: modes/* }
  - { id: moves, title: Moves and move numbers, points: 15, cases: moves/* }
  - { id: stopping, title: Robots stop at walls and at each other, points: 20, cases: stopping/* }
  - { id: winning, title: The game ends when it is won, points: 5, cases: winning/* }
  - { id: other-robots, title: Another robot on the goal, points: 5, cases: other-robots/* }

  # Style: 45
  # Ours: give everyone these 5. The rule file-names has already taken 5 for a wrong name, which is charged only once.
  - id: naming
    title: Naming (full marks; a fault is deducted separately)
    points: 5
    manual: true
    # Style counts only in a program that is substantially correct. Ours: that means 60% of the execution points.
    needs: &substantially-correct
      criteria: [introduction, board, modes, moves, stopping, winning, other-robots]
      percent: 60
  - { id: identifiers, title: Meaningful names, points: 5, manual: true, needs: *substantially-correct }
  - id: comments
    title: Comments
    points: 5
    manual: true
    rules: [header-comment, rubric-comment]
    needs: *substantially-correct
  - id: structure # 10 of these are for using classes.
    title: Data and control structures, with classes
    points: 20
    manual: true
    rules: uses-classes
    needs: *substantially-correct
  - { id: layout, title: Code layout, points: 10, manual: true, needs: *substantially-correct }

  # Extra credit: up to 10 on top of the 100
  - { id: graphics, title: A graphical version, points: 5, manual: true, bonus: true }
  - { id: mouse, title: Mouse input, points: 5, manual: true, bonus: true }
