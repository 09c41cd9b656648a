about: Checks only where a car would stop, so it can jump over another.
# Fails every case of no-jumping, and nothing else.
score: 82
criteria: { move-car: 22, no-jumping: 0, client: 25, format: 5, rules: 10 }
