about: Right, in Python.
score: 100
