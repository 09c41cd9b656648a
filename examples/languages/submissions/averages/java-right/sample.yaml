about: Right, in Java.
score: 100
