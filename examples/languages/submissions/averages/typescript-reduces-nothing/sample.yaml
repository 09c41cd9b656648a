about: Throws when there are no marks.
score: 75
