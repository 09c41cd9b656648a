about: print() leaves out the top and bottom rows.
# Loses print and the exact format. The other functions and the client are not tested through print().
score: 82
criteria:
  {
    constructor: 4,
    locate-car: 7,
    move-car: 22,
    is-solved: 4,
    get-total-steps: 2,
    print: 0,
    client: 25,
    format: 0,
    rules: 10,
  }
