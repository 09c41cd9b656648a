about: Takes a mark of 0 for the end.
score: 75
