about: Right. Prints colour codes, counts the moves made so far, and does not draw the winning position.
score: 55
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
