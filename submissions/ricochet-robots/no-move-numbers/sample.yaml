about: Never shows a move number.
# Fails moves/numbers.
score: 52
criteria: { introduction: 2, board: 3, modes: 5, moves: 12, stopping: 20, winning: 5, other-robots: 5 }
