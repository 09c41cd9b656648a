about: Takes the first character of the car number, so car 10 is car 1.
# Fails above-nine under locateCar and under moveCar. The client is tested with the staff class.
score: 89
criteria: { locate-car: 6.5, move-car: 21.5, client: 25, format: 5, rules: 10 }
