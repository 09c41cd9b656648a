about: Looks at the step count before the exit hole, so a puzzle solved at 100 steps or more is lost.
# Fails client/win-at-100 and client/win-past-100.
score: 88
criteria: { move-car: 22, client: 23, format: 5, rules: 10 }
