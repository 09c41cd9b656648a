about: The Queen jumps over pieces along ranks and files.
# Fails blocked-straights, every-friend, every-enemy and crowded.
score: 75
criteria:
  has-moved: 7
  abstract: 6
  king: 12
  bishop: 15
  queen: 13
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 4
  rules: 6
