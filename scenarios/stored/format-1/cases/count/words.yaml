typing: at-once
cases:
  - { id: no-last-newline, input: { file: inputs/no-last-newline.txt } }
  - { id: written, input: [one two] }
