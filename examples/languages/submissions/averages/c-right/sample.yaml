about: Right, in C.
score: 100
