about: Right. Lies in a nested folder with the whole starter, searches outwards for the target, and prints while it does.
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
