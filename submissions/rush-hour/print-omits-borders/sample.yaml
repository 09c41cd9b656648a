about: print() leaves out the top and bottom rows.
# Loses print and the exact format. The other functions and the client are not tested through print().
score: 81
criteria:
  {
    constructor: 5,
    locate-car: 8,
    move-car: 27,
    is-solved: 4,
    get-total-steps: 2,
    print: 0,
    client: 25,
    format: 0,
    rules: 10,
  }
