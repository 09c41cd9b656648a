about: The game looks right, but moveCar prints a warning that belongs to the client, and print() touches cin.
# Graded apart, each file fails the cases with a missing car or a step of 0. Breaks class-no-output and class-no-input.
score: 78
criteria: { move-car: 18, print: 3, client: 19, format: 5, rules: 8 }
