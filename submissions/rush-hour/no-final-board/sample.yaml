about: Prints the last message without the last board.
# Fails the six client games that reach an end, which weigh 7, and so the exact format too.
score: 78
criteria: { move-car: 22, client: 18, format: 0, rules: 10 }
