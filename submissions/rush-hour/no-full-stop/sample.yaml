about: Leaves the full stop off "Hit! Try again."
score: 85
criteria: { client: 25, format: 0, rules: 10 }
