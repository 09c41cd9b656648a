about: Adds a private member function, and declares it in its own copy of RushHour.h.
# It is built with that copy, for 18 points.
score: 72
criteria: { constructor: 4, move-car: 22, client: 25, format: 5, rules: 10 }
