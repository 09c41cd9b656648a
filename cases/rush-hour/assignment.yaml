# "Ours" marks a choice that the course's specification leaves open. Change those freely.
title: Rush Hour
files: [RushHour.cpp, playgame.cpp]
provided: [starter/RushHour.h]

# Ours. Add the version on your grading machine, as in { command: g++, version: 12 }, to warn those who have another.
compiler: g++

# Ours. A whole game takes a few milliseconds.
limits: { cpu: 1s, wall: 3s }

# The two files are graded separately. Ours: the language standard.
programs:
  class: # their class, our driver
    cpp: { sources: [RushHour.cpp, driver.cpp], flags: [-std=c++17, -Wall] }
    reference: driver.ts
  client: # their client, our class
    cpp: { sources: [RushHour.cpp, playgame.cpp], flags: [-std=c++17, -Wall] }
    standIns: [RushHour.cpp]
    reference: game.ts
    exit: any # Ours: nothing says what main returns. A crash still fails.
  game: # both theirs
    cpp: { sources: [RushHour.cpp, playgame.cpp], flags: [-std=c++17, -Wall] }
    reference: game.ts
    exit: any

# Ours: all the points and weights. For the class and the client, a weight of 1 is worth 1 point.
# Ours too: a slip in white space is charged once, under "Exact format".
rubric:
  # The class: 50
  - { id: constructor, title: The constructor, points: 5, cases: constructor/*, whiteSpace: ignored }
  - { id: locate-car, title: locateCar, points: 8, cases: locate-car/*, whiteSpace: ignored }
  - { id: move-car, title: moveCar, points: 27, cases: move-car/*, whiteSpace: ignored }
  - { id: is-solved, title: isSolved, points: 4, cases: is-solved/*, whiteSpace: ignored }
  - { id: get-total-steps, title: getTotalSteps, points: 2, cases: get-total-steps/*, whiteSpace: ignored }
  - { id: print, title: print, points: 4, cases: print/*, whiteSpace: ignored }

  - { id: client, title: The client program, points: 25, cases: client/*, whiteSpace: ignored }
  - { id: format, title: Exact format, points: 5, cases: format/*, scoring: all-or-nothing }

  - id: rules
    title: The rules for your code
    points: 10
    manual: true
    # Ours: an empty file breaks no rule, so something must work first.
    needs: [constructor, locate-car, move-car, is-solved, get-total-steps, print, client]
  - { id: comments, title: Comments, points: 10, manual: true }
