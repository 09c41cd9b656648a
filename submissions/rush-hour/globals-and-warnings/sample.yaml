about: Plays rightly, with a global in each file, an unused variable, a half-filled header comment and PlayGame.cpp.
# Loses both no-globals (2), class-no-warnings (1), client-header-comment and client-file-name (0.5 each).
# The cout in a comment breaks no rule.
score: 86
criteria: { move-car: 22, client: 25, format: 5, rules: 6 }
