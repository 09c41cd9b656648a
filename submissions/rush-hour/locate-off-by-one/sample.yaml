about: locateCar counts from 1, and moveCar makes up for it, so whole games look right.
# Fails the four locateCar cases that look at a position, and nothing else.
score: 86
criteria: { locate-car: 3, move-car: 22, client: 25, format: 5, rules: 10 }
