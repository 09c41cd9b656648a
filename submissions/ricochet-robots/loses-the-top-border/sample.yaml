about: An entry in board.txt overwrites the border, so a robot that goes up column 5 or 11 slides off the board.
# Fails stopping/listed-edge-square.
score: 54
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 19, winning: 5, other-robots: 5 }
