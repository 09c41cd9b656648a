# "Ours" marks a choice that the course's specification leaves open. Change those freely.
title: Ricochet Robots

# The file should be called <netid>Prog5.cpp. Under any other name it is still graded.
files: [{ path: main.cpp, match: "*.cpp" }]

# Ours. Add the version on your grading machine, as in { command: g++, version: 12 }, to warn those who have another.
compiler: g++

# Ours. A game takes a few milliseconds, but a program may pause between boards to show a robot sliding.
limits: { cpu: 2s, wall: 15s }

# Programs choose their own words, so no case compares the whole output: see judging/.
programs:
  game:
    cpp: { sources: [main.cpp], flags: [-std=c++17, -Wall] } # Ours: the language standard.
    reference: game.ts
    exit: any # Ours: nothing says what main returns. A crash still fails.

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
  - id: naming
    title: The file's name
    points: 5
    manual: true
    # Style counts only in a program that is substantially correct. Ours: that means 60% of the execution points.
    needs: &substantially-correct
      criteria: [introduction, board, modes, moves, stopping, winning, other-robots]
      percent: 60
  - { id: identifiers, title: Meaningful names, points: 5, manual: true, needs: *substantially-correct }
  - { id: comments, title: Comments, points: 5, manual: true, needs: *substantially-correct }
  - {
      id: structure,
      title: "Data and control structures, with classes",
      points: 20,
      manual: true,
      needs: *substantially-correct,
    }
  - { id: layout, title: Code layout, points: 10, manual: true, needs: *substantially-correct }
