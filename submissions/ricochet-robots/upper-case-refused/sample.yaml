about: Knows the directions in lower case only.
# Fails moves/upper-case.
score: 53
criteria: { introduction: 2, board: 3, modes: 5, moves: 13, stopping: 20, winning: 5, other-robots: 5 }
