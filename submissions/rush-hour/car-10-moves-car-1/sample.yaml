about: Takes the first character of the car number, so car 10 is car 1.
# Fails above-nine under locateCar and under moveCar. The client is tested with the staff class.
score: 88
criteria: { locate-car: 7, move-car: 26, client: 25, format: 5, rules: 10 }
