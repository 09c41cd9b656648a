about: A right class, and no playgame.cpp yet.
# The class earns its 50. Neither game can be built.
score: 50
criteria: { constructor: 5, locate-car: 8, move-car: 27, is-solved: 4, get-total-steps: 2, print: 4, client: 0, format: 0 }
