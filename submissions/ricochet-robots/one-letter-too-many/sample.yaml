about: Random mode chooses among 16 letters, and the board has 15.
# Fails modes/random, and the two cases that need it are skipped.
score: 53.25
criteria: { introduction: 2, board: 3, modes: 3.5, moves: 14.75, stopping: 20, winning: 5, other-robots: 5 }
