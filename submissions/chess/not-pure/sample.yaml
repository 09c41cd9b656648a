about: canMove has a body in ChessPiece instead of = 0, and hasMoved is not const.
# Fails abstract/pure and has-moved/signatures.
score: 76
criteria:
  has-moved: 6
  abstract: 3
  king: 12
  bishop: 15
  queen: 18
  king-off-board: 4
  bishop-off-board: 4
  queen-off-board: 4
  constructors: 4
  rules: 6
