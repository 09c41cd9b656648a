about: Puts every hidden letter back at each move, so a robot that stands on the goal vanishes when another moves.
# Fails the two cases in which a robot stays on the letter.
score: 53
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 3 }
