about: Does not compile.
score: 0
