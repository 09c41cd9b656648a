about: Ends in a traceback when there are no marks.
score: 75
