about: Right, but a copy of right-shared-helpers with its variables renamed and its functions reordered.
score: 80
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
  rules: 6
