about: The default constructor gives has_moved_ no value.
# Fails has-moved/default-piece.
score: 78
criteria:
  has-moved: 5
  abstract: 6
  king: 12
  bishop: 15
  queen: 18
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 4
  rules: 6
