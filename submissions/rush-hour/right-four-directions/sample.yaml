about: Right. Handles left, right, up and down one by one.
# Every automatic point.
score: 90
criteria: { move-car: 22, client: 25, format: 5, rules: 10 }
