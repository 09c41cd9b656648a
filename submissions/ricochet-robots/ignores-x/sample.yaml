about: Right, except that x does nothing.
# Fails moves/exit, and moves/upper-case-exit, which needs it, is skipped.
score: 53
criteria: { introduction: 2, board: 3, modes: 5, moves: 13, stopping: 20, winning: 5, other-robots: 5 }
