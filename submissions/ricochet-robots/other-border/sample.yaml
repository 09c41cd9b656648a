about: Right, but for a border drawn with equals and hash signs.
# The drawing is charged once, under "Displays the board".
score: 52
criteria: { introduction: 2, board: 0, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
