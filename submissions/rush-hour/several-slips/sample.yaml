about: Has a wrong capital in each file, a missing full stop, a misspelt word and a missing space.
# Together they cost what one does.
score: 85
criteria: { print: 3, client: 25, format: 0, rules: 10 }
