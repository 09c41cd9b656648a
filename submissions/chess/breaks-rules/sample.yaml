about: Moves rightly, but has_moved_ is protected, Bishop.cpp includes ChessBoard.hpp, and queen.cpp has a small q.
# Loses has-moved-private (1.5), same-includes (2) and file-names (1). no-chess-board only warns.
score: 75.5
criteria: { has-moved: 7, king: 12, bishop: 15, queen: 18, rules: 1.5 }
