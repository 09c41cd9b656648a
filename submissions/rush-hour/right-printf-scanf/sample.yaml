about: Right. Reads with scanf and prints with printf.
# Every automatic point.
score: 80
criteria: { print: 4, client: 25, format: 5 }
