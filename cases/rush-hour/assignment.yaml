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

# For `gradecase hunt`, and for the generated cases in move-car.yaml.
generators:
  constructions: { inputs: generators.ts#constructions, program: class, criterion: constructor }
  locate-car: { inputs: generators.ts#locateCalls, program: class, unit: call, criterion: locate-car }
  move-car: { inputs: generators.ts#moveCalls, program: class, unit: move, criterion: move-car }
  legal-moves: { inputs: generators.ts#legalMoveCalls, program: class, unit: move, criterion: move-car }
  is-solved: { inputs: generators.ts#solvedCalls, program: class, unit: call, criterion: is-solved }
  get-total-steps: { inputs: generators.ts#stepCountCalls, program: class, unit: call, criterion: get-total-steps }
  print: { inputs: generators.ts#printCalls, program: class, unit: call, criterion: print }
  mixed-calls: { inputs: generators.ts#mixedCalls, program: class, unit: call }
  games: { inputs: generators.ts#games, program: client, unit: move, criterion: client }
  plain-games: { inputs: generators.ts#plainGames, program: game, unit: move, criterion: format }

# Each file has rules of its own, so that the class alone can earn its 6.5 of their 10 points.
rules:
  - { id: class-no-globals, noGlobals: true, in: RushHour.cpp }
  - { id: class-includes-header, requireInclude: RushHour.h, in: RushHour.cpp, weight: 0.5 }
  - { id: class-no-extra-methods, noExtraMethods: RushHour, in: RushHour.cpp }
  # Ours: C's ways to read and print count as cin and cout do, and cerr is allowed. The member functions are listed so
  # that a function for debugging which none of them calls breaks no rule.
  - id: class-no-input
    title: The class reads no input
    forbid:
      name: [cin, scanf, getchar, stdin]
      inside: [RushHour, locateCar, moveCar, isSolved, getTotalSteps, print]
    in: RushHour.cpp
    hint: Read in playgame.cpp, and pass what you read to the class.
  - id: class-no-output
    title: The class prints only in print()
    forbid:
      name: [cout, printf, puts, putchar, stdout]
      inside: [RushHour, locateCar, moveCar, isSolved, getTotalSteps]
    in: RushHour.cpp
    hint: Return a value, and let playgame.cpp print the message. Remove what you printed for debugging.
  - { id: class-header-comment, headerComment: [name, id, email], in: RushHour.cpp, weight: 0.5 }
  # Ours: the warnings are those of -Wall.
  - {
      id: class-no-warnings,
      title: RushHour.cpp compiles without errors or warnings,
      noWarnings: true,
      in: RushHour.cpp,
    }
  - {
      id: class-file-name,
      title: The class's file is called RushHour.cpp,
      exactNames: true,
      in: RushHour.cpp,
      weight: 0.5,
    }

  - { id: client-no-globals, noGlobals: true, in: playgame.cpp }
  - { id: client-includes-header, requireInclude: RushHour.h, in: playgame.cpp, weight: 0.5 }
  - { id: client-header-comment, headerComment: [name, id, email], in: playgame.cpp, weight: 0.5 }
  - {
      id: client-no-warnings,
      title: playgame.cpp compiles without errors or warnings,
      noWarnings: true,
      in: playgame.cpp,
    }
  - {
      id: client-file-name,
      title: The client's file is called playgame.cpp,
      exactNames: true,
      in: playgame.cpp,
      weight: 0.5,
    }

  # Ours: this only warns. Code that relies on a change pays for its repair, and a charge here would fall only on those
  # who hand in the header, which nobody need do.
  - id: header-unchanged
    unchanged: true
    in: RushHour.h
    hint: Your work must build with the original RushHour.h. Make a helper an ordinary function in RushHour.cpp.
  - { id: doc-comments, docComments: true }

# Ours: work that does not build for one of these reasons is mended and graded, at this cost in points.
repairs: { extraMain: 15, changedHeader: 18, missingInclude: 2, windowsOnly: 2 }

timeZone: Asia/Hong_Kong
attempts: { counts: latest }
# This deadline has passed. Put in your own. Ours: late work is refused.
# deadline: { due: 2023-12-09 23:59, late: refuse }

# Ours: all the points and weights. Unless a criterion is all or nothing, a weight of 1 is worth 1 point.
# Ours too: a slip in white space or wording is charged once, under "Exact format". Only print() and the client have words
# of their own.
rubric:
  # The class: 50
  - { id: constructor, title: The constructor, points: 4, cases: constructor/*, whiteSpace: ignored }
  - { id: locate-car, title: locateCar, points: 7, cases: locate-car/*, whiteSpace: ignored }
  - { id: move-car, title: moveCar, points: 22, cases: "move-car/!(no-jumping*)", whiteSpace: ignored }
  # The game's main rule. To break it in any direction costs these points once, which is more than any slip costs.
  - id: no-jumping
    title: No car passes through another
    points: 8
    cases: move-car/no-jumping*
    scoring: all-or-nothing
    whiteSpace: ignored
  - { id: is-solved, title: isSolved, points: 4, cases: is-solved/*, whiteSpace: ignored }
  - { id: get-total-steps, title: getTotalSteps, points: 2, cases: get-total-steps/*, whiteSpace: ignored }
  - { id: print, title: print, points: 3, cases: print/*, whiteSpace: ignored, wording: ignored }

  - { id: client, title: The client program, points: 25, cases: client/*, whiteSpace: ignored, wording: ignored }
  - { id: format, title: Exact format, points: 5, cases: format/*, scoring: all-or-nothing }

  - id: rules
    title: The rules for your code
    points: 10
    rules: [class-*, client-*]
    # Ours: an empty file breaks no rule, so something must work first.
    needs: [constructor, locate-car, move-car, no-jumping, is-solved, get-total-steps, print, client]
  - { id: comments, title: Comments, points: 10, manual: true, rules: doc-comments }
