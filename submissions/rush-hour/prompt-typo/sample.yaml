about: Asks "Move the car" where the prompt is "Move a car".
# Every game has that prompt, and a wrong word is not white space. The class keeps its 50.
score: 60
criteria: { move-car: 22, client: 0, format: 0, rules: 10 }
