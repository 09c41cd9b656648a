about: The main that was written to try the class is still in RushHour.cpp.
# It is taken out, for 15 points, and the rest is right.
score: 75
criteria: { constructor: 4, move-car: 22, client: 25, format: 5, rules: 10 }
