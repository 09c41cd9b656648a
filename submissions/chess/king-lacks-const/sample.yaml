about: The King's canMove alone is not const, and has no override to point that out.
# The King loses its cases for the const, and king-override for the override.
score: 62.5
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
  rules: 5.5
