about: No canMove is const.
# Fails abstract/signature, which every piece needs.
score: 17
criteria:
  has-moved: 7
  abstract: 3
  king: 0
  bishop: 0
  queen: 0
  king-off-board: 0
  bishop-off-board: 0
  queen-off-board: 0
  constructors: 1
  rules: 6
