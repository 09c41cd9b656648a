about: Right. Draws once for each square travelled, so not at all for a blocked move, and waits for Enter after a win.
score: 55
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
