about: Looks at the far end of a move with at() before it checks the range, so a step of 100 throws.
# Crashes in move-car/huge-step and move-car/huge-step-vertical.
score: 89
criteria: { move-car: 21, client: 25, format: 5, rules: 10 }
