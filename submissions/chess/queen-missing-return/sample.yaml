about: The Queen's canMove has no return for a square that is on none of her lines.
# What it answers there is luck, and changes with -O2. It is stopped instead.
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
