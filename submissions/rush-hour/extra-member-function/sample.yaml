about: Adds a private member function, and declares it in its own copy of RushHour.h.
# The class does not compile with the original header, so it earns neither its cases nor class-no-warnings.
# It breaks class-no-extra-methods, and the changed header only warns.
score: 33
criteria: { constructor: 0, move-car: 0, client: 25, format: 0, rules: 8 }
