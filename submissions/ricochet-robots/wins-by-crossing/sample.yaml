about: Looks for a win after each step, so the goal's robot stops on a goal that it should cross.
# Fails winning/crossing.
score: 54
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 4, other-robots: 5 }
