about: Right but for white space. No space after two colons, a space after each row, no newline at the end.
# White space is charged once, under the exact format.
score: 85
criteria: { print: 3, client: 25, format: 0, rules: 10 }
