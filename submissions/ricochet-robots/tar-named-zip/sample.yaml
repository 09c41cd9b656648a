about: The program of right-clears-the-screen, in a tar archive that was renamed to .zip.
# It earns all 55, and file-names deducts 5.
score: 50
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
