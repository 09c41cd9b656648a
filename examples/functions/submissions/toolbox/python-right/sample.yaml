about: Does all that is asked.
score: 100
