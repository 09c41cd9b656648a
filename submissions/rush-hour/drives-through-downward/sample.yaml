about: Going down, it never looks at the tile next to the car, so it drives through whatever touches it.
# Fails move-car/no-jumping-down, and the cases in which a car runs into the border or another car that way.
score: 80
criteria: { move-car: 20, no-jumping: 0, client: 25, format: 5, rules: 10 }
