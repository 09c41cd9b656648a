about: The Queen's canMove is a stub that always returns false.
score: 57
criteria:
  has-moved: 7
  abstract: 6
  king: 12
  bishop: 15
  queen: 0
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 0
  constructors: 3
  rules: 6
