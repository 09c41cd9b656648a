about: Bishop.cpp uses the private row_ and column_, and does not compile.
score: 60
criteria:
  has-moved: 7
  abstract: 6
  king: 12
  bishop: 0
  queen: 18
  king-off-board: 4
  bishop-off-board: 0
  queen-off-board: 4
  constructors: 3
  rules: 6
