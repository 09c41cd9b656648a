about: Right, in JavaScript.
score: 100
