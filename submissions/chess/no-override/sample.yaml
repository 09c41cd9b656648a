about: Behaves rightly, but marks no canMove with override.
# No case can see this. It breaks each piece's rule on override.
score: 78.5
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
  rules: 4.5
