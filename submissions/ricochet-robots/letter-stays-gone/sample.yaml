about: A robot that leaves the goal leaves a dot, and not the goal's letter.
# Fails the three cases in which a robot stops on the goal and leaves it.
score: 53
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 3 }
