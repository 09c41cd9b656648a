about: Every canMove always returns true.
score: 20
criteria:
  has-moved: 7
  abstract: 6
  king: 0
  bishop: 0
  queen: 0
  king-off-board: 0
  bishop-off-board: 0
  queen-off-board: 0
  constructors: 1
  rules: 6
