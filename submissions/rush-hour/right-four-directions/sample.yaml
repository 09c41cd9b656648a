about: Right. Handles left, right, up and down one by one.
# Every automatic point.
score: 80
criteria: { move-car: 27, client: 25, format: 5 }
