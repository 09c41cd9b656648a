about: Writes virtual in King.cpp, which then does not compile.
score: 63
criteria:
  has-moved: 7
  abstract: 6
  king: 0
  bishop: 15
  queen: 18
  king-off-board: 0
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 3
  rules: 6
