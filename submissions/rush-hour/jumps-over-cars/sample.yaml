about: Checks only where a car would stop, so it can jump over another.
# Fails move-car/no-jumping and move-car/no-jumping-any-way.
score: 88
criteria: { move-car: 25, client: 25, format: 5, rules: 10 }
