about: When one robot stops another, the one that was hit is rubbed off the board.
# Fails the games in which robots meet.
score: 46
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 13, winning: 4.5, other-robots: 3.5 }
