about: Has the starter's board typed into the program, and never opens board.txt.
# Fails every case that has another board.
score: 45
criteria: { introduction: 2, board: 2, modes: 4.5, moves: 15, stopping: 17, winning: 1.5, other-robots: 3 }
