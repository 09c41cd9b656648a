cases:
  - { id: positive, input: [4, 5, 0] }
  - { id: viewed, input: [7, 0], compare: { view: judging.ts#total, checker: judging.ts#prompts } }
  - { id: negative, input: [9, -2, 0], hidden: true, hint: Numbers may be negative. }
