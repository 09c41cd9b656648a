about: Asks "Move a Car" where the prompt is "Move a car".
# Every game has that prompt. The slip is charged once, under the exact format.
score: 85
criteria: { client: 25, format: 0, rules: 10 }
