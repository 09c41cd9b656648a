about: Only a class. It never sets totalSteps, cannot move vertical cars, and lets any car win.
# moveCar keeps 11 of 27: the cases in which no vertical car has to be moved or stopped.
score: 37.5
criteria:
  {
    constructor: 3,
    locate-car: 8,
    move-car: 11,
    is-solved: 3,
    get-total-steps: 2,
    print: 4,
    client: 0,
    format: 0,
    rules: 6.5,
  }
