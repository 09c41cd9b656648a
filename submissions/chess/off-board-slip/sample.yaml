about: The Bishop takes row and column 8 to be on the board, and reads past its end.
# Passes far-away alone of the off-board cases.
score: 77
criteria:
  has-moved: 7
  abstract: 6
  king: 12
  bishop: 15
  queen: 18
  king-off-board: 4
  bishop-off-board: 1
  queen-off-board: 4
  constructors: 4
  rules: 6
