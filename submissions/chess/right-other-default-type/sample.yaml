about: Right. Its default constructor leaves the type empty, and the specification names no other.
score: 80
criteria: { has-moved: 7, constructors: 4, rules: 6 }
