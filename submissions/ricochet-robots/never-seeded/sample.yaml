about: Never calls srand, so random mode always chooses the same goal.
# Fails modes/random-varies, and moves/upper-case-random, which needs it, is skipped.
score: 53.75
criteria: { introduction: 2, board: 3, modes: 4, moves: 14.75, stopping: 20, winning: 5, other-robots: 5 }
