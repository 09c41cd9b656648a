about: The main that was written to try the class is still in RushHour.cpp.
# Nothing that uses the class can be linked. The client is built with the staff class, and keeps its 25.
score: 35
criteria: { constructor: 0, move-car: 0, client: 25, format: 0, rules: 10 }
