about: Asks for another move at exactly 100 steps.
# Fails client/lose-at-100, which weighs 2.
score: 88
criteria: { move-car: 22, client: 23, format: 5, rules: 10 }
