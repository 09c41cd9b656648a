about: Right, with printf and scanf. Draws twice a move, does not number a blocked move, and calls cls and pause.
score: 55
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
