about: Has the slip of capital-in-prompt and the mistake of plays-on-at-100.
# The slip does not hide client/lose-at-100, and each is charged once.
score: 83
criteria: { client: 23, format: 0, rules: 10 }
