about: Right. Calls system("clear"), numbers a blocked move, and exits with 255.
score: 55
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
