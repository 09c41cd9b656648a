about: Right. Reads whole lines, moves by recursion, and ends on cin.get() to keep its window open.
# Every automatic point: waiting silently after the last message is no mistake.
score: 90
criteria: { client: 25, format: 5, rules: 10 }
