about: Only a class. It never sets totalSteps, cannot move vertical cars, and lets any car win.
# moveCar keeps 8.5 of 22: the cases in which no vertical car has to be moved or stopped.
score: 32.5
criteria:
  {
    constructor: 2.5,
    locate-car: 7,
    move-car: 8.5,
    is-solved: 3,
    get-total-steps: 2,
    print: 3,
    client: 0,
    format: 0,
    rules: 6.5,
  }
