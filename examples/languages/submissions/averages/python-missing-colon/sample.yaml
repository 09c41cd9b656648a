about: Has a syntax error.
score: 0
