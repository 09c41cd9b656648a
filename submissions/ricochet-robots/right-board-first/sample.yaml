about: Right. Draws a board before the first prompt, reads whole lines, and waits for Enter after a win.
score: 55
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
