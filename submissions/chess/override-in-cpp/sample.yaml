about: Writes override in Queen.cpp, which then does not compile.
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
