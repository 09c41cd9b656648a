# Both of the student's files, byte for byte. Between them these games show every message.
# They avoid the traps that other cases set, such as exactly 100 steps or cars that touch, so that a mistake in logic is
# not charged again here.
program: game
hint: Every space and line break counts here. Each ':' has one space after it, and each message ends with a newline.
cases:
  - id: warnings
    name: the prompts and both warnings, exactly
    input: |
      #.11...# #......# #200.... #2.....# #......# #......#
      8 1
      1 -1
      2 -2
      1 1

  - id: win
    name: a game that is won, exactly
    input: |
      #.11...# #......# #200.... #2.....# #......# #......#
      0 2
      0 2

  # Ours: the last message ends with a newline.
  - id: loss
    name: a game that is lost, exactly
    input:
      - "#.11...# #......# #200.... #2.....# #......# #......#"
      - { repeat: 24, lines: [1 2, 1 -2] }
      - 1 2
      - 1 -1
      - 0 2
