about: Never calls srand, so random mode always chooses the same goal.
# Fails modes/random-varies.
score: 54
criteria: { introduction: 2, board: 3, modes: 4, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
