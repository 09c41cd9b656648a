# "Ours" marks a choice that the course's specification leaves open. Change those freely.
title: Chess
files:
  - pieces/ChessPiece.hpp
  - pieces/ChessPiece.cpp
  - pieces/King.hpp
  - pieces/King.cpp
  - pieces/Bishop.hpp
  - pieces/Bishop.cpp
  - pieces/Queen.hpp
  - pieces/Queen.cpp
# No program uses these. They are here so that a needless #include of one still compiles, as it does with the Makefile.
provided: [starter/*.hpp, starter/pieces/Pawn.hpp, starter/pieces/Rook.hpp, starter/pieces/Knight.hpp]

# Add the version on your grading machine, as in { command: g++, version: 12 }, to warn those who have another.
compiler: g++

# Ours. The longest case takes some tens of milliseconds.
limits: { cpu: 1s, wall: 3s }

# Each piece is built alone, so that one that does not compile costs no other its points.
programs:
  chess-piece:
    cpp:
      sources: [pieces/ChessPiece.cpp, driver/base-subject.cpp, driver/driver.cpp]
      # One list for all four programs, so that they share their objects. Ours: the Makefile's -g and -O2 are left out,
      # as they slow the build and change nothing in a right program. The other flags keep a wrong one from being lucky.
      flags: &flags
        - -std=c++17
        - -Wall
        # An index outside a vector stops the program: in libstdc++, in libc++ from 18, and in libc++ up to 14.
        # The switches of the libc++ versions in between are errors in later ones.
        - -D_GLIBCXX_ASSERTIONS
        - -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
        - -D_LIBCPP_ASSERT(x,m)=((x)?(void)0:__builtin_abort())
        # So does reaching the end of a function without a `return`, which may seem to work until -O2 is used.
        - -fsanitize=return
        - -fsanitize-undefined-trap-on-error
    staffFiles: &headers driver/*.hpp
    reference: driver.ts#chessPiece
  king:
    cpp:
      sources: [pieces/ChessPiece.cpp, pieces/King.cpp, driver/king-subject.cpp, driver/driver.cpp]
      flags: *flags
    staffFiles: *headers
    reference: driver.ts#king
  bishop:
    cpp:
      sources: [pieces/ChessPiece.cpp, pieces/Bishop.cpp, driver/bishop-subject.cpp, driver/driver.cpp]
      flags: *flags
    staffFiles: *headers
    reference: driver.ts#bishop
  queen:
    cpp:
      sources: [pieces/ChessPiece.cpp, pieces/Queen.cpp, driver/queen-subject.cpp, driver/driver.cpp]
      flags: *flags
    staffFiles: *headers
    reference: driver.ts#queen

# For `gradecase hunt`, and for the generated cases of each piece.
generators:
  has-moved: { inputs: generators.ts#flags, program: chess-piece, unit: call, criterion: has-moved }
  king: { inputs: generators.ts#onBoard, program: king, unit: position, criterion: king }
  bishop: { inputs: generators.ts#onBoard, program: bishop, unit: position, criterion: bishop }
  queen: { inputs: generators.ts#onBoard, program: queen, unit: position, criterion: queen }
  king-off-board: { inputs: generators.ts#offBoard, program: king, unit: position, criterion: king-off-board }
  bishop-off-board: { inputs: generators.ts#offBoard, program: bishop, unit: position, criterion: bishop-off-board }
  queen-off-board: { inputs: generators.ts#offBoard, program: queen, unit: position, criterion: queen-off-board }
  new-chess-piece: { inputs: generators.ts#constructors, program: chess-piece, unit: piece, criterion: constructors }
  new-king: { inputs: generators.ts#constructors, program: king, unit: piece, criterion: constructors }
  new-bishop: { inputs: generators.ts#constructors, program: bishop, unit: piece, criterion: constructors }
  new-queen: { inputs: generators.ts#constructors, program: queen, unit: piece, criterion: constructors }

rules:
  - id: same-includes
    sameIncludes: true
    weight: 2
    hint: The starter's includes give you all that you need, std::abs and std::string too.
  - id: has-moved-private
    title: has_moved_ is a private member of ChessPiece
    member: { class: ChessPiece, name: has_moved_, access: private }
    in: ChessPiece.hpp
    weight: 1.5
  # One for each piece, so that an unfinished piece costs no other its share.
  - id: king-override
    title: The King's canMove is marked override
    member: { class: King, name: canMove, override: true }
    in: King.hpp
    weight: 0.5
  - id: bishop-override
    title: The Bishop's canMove is marked override
    member: { class: Bishop, name: canMove, override: true }
    in: Bishop.hpp
    weight: 0.5
  - id: queen-override
    title: The Queen's canMove is marked override
    member: { class: Queen, name: canMove, override: true }
    in: Queen.hpp
    weight: 0.5
  - { id: file-names, exactNames: true }

  - id: one-copy
    oneCopy: true
    refuse: true
    hint: Delete the spare copy, wherever it is, and hand in again.

  # Ours: these only point to the line, because same-includes or a case already charges for the mistake.
  - id: no-chess-board
    forbidInclude: ChessBoard.hpp
    hint: >-
      ChessBoard.hpp includes the pieces, and canMove is given the board already. The rule same-includes charges for this.
  - id: const-has-moved
    title: hasMoved is const
    member: { class: ChessPiece, name: hasMoved, const: true }
    in: ChessPiece.hpp
    hint: The case has-moved/signatures fails until it is.
  - id: const-can-move
    title: Each canMove is const
    member: { class: [ChessPiece, King, Bishop, Queen], name: canMove, const: true }
    in: "*.hpp"
    hint: It goes in the .hpp and in the .cpp. A piece's cases fail until both its canMove and ChessPiece's are const.

  # Ours: this only warns. ChessPiece.cpp is left out, as its constructors may give has_moved_ its first value.
  - id: starter-unchanged
    title: The code above "YOUR CODE HERE" is unchanged
    unchanged: { above: YOUR CODE HERE }
    in: [ChessPiece.hpp, King.*, Bishop.*, Queen.*]
  # By name, so that nobody is blamed for the starter's own functions.
  - { id: doc-comments, docComments: [hasMoved, flagMoved, canMove] }

# There are no `repairs`: the specification says that work must compile on Linux with the Makefile, and takes no excuse.

timeZone: America/New_York
attempts: { counts: latest, perDay: 5 } # Ours: which attempt counts.
# This deadline has passed. Put in your own.
# deadline: { due: 2025-04-15 23:00, late: refuse }

# Ours: how the 80 points for correctness are divided. For cases and rules, a weight of 1 is worth 1 point.
# The cases in answers.yaml earn nothing themselves. Every other case of a piece needs its one.
rubric:
  # Correctness: 80
  - { id: has-moved, title: hasMoved and flagMoved, points: 7, cases: has-moved/* }
  - { id: abstract, title: ChessPiece is abstract, points: 6, cases: abstract/* }
  - { id: king, title: The King's moves, points: 12, cases: king/* }
  - { id: bishop, title: The Bishop's moves, points: 15, cases: bishop/* }
  - { id: queen, title: The Queen's moves, points: 18, cases: queen/* }
  - { id: king-off-board, title: The King stays on the board, points: 4, cases: king-off-board/* }
  - { id: bishop-off-board, title: The Bishop stays on the board, points: 4, cases: bishop-off-board/* }
  - { id: queen-off-board, title: The Queen stays on the board, points: 4, cases: queen-off-board/* }
  - { id: constructors, title: "Constructors, sizes and types", points: 4, cases: constructors/* }
  - id: rules
    title: The rules for your code
    points: 6
    rules: [same-includes, has-moved-private, "*-override", file-names]
    # Ours: the untouched starter breaks few rules, so something must work first.
    needs: [has-moved, abstract, king, bishop, queen]

  - { id: documentation, title: Documentation, points: 15, manual: true, rules: doc-comments }
  - { id: style, title: Style and design, points: 5, manual: true }
