about: Compares the robot's square with the letter itself, so the game is never won.
# Fails the four games that are won, and the two cases that need one of them are skipped.
score: 50
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 0, other-robots: 5 }
