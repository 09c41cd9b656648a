about: Behaves rightly, but adds includes to Bishop.cpp.
# No case can see this. It breaks same-includes.
score: 78
criteria:
  has-moved: 7
  abstract: 6
  king: 12
  bishop: 15
  queen: 18
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 4
  rules: 4
