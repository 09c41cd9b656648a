about: Right. Turns off stream synchronisation, unties cin and never flushes.
# Every automatic point, though nothing in the program flushes a prompt.
score: 90
criteria: { client: 25, format: 5, rules: 10 }
