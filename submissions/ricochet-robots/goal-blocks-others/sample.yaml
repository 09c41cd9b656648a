about: Only the goal's own robot may enter the goal.
# Fails every case under other-robots.
score: 50
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 0 }
