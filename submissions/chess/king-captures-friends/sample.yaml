about: The King never looks at what stands on the target.
# Fails spares-friends, every-friend, crowded and any-colour.
score: 75
criteria:
  has-moved: 7
  abstract: 6
  king: 7
  bishop: 15
  queen: 18
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 4
  rules: 6
