about: The Bishop's loop takes the target to be part of the path.
# Fails every case in which there is an enemy to capture.
score: 73
criteria:
  has-moved: 7
  abstract: 6
  king: 12
  bishop: 8
  queen: 18
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 4
  rules: 6
