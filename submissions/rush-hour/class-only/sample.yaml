about: A right class, and no playgame.cpp yet.
# The class earns its 50, and the 6.5 for its own rules. Neither game can be built.
score: 56.5
criteria:
  {
    constructor: 4,
    locate-car: 7,
    move-car: 22,
    is-solved: 4,
    get-total-steps: 2,
    print: 3,
    client: 0,
    format: 0,
    rules: 6.5,
  }
