about: Plays rightly, but keeps the starter's arrays, has no class, and has lost the header and the rubric.
# It breaks uses-classes, header-comment and rubric-comment. Those are shown to the marker, who decides what they cost.
score: 55
criteria: { introduction: 2, board: 3, modes: 5, moves: 15, stopping: 20, winning: 5, other-robots: 5 }
