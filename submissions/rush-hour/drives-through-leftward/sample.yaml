about: Going left, it never looks at the tile next to the car, so it drives through whatever touches it.
# Fails move-car/no-jumping-left, and move-car/hits-border with a car that touches the border.
score: 81
criteria: { move-car: 21, no-jumping: 0, client: 25, format: 5, rules: 10 }
