about: >-
  Drops every repeated letter, never steps right, sorts a copy, misspells tally, rounds the mean down and refuses the
  limit itself.
score: 45
