about: Right. Reads with scanf and prints with printf.
# Every automatic point.
score: 90
criteria: { print: 3, client: 25, format: 5, rules: 10 }
