import type { Examples } from '../example.ts';

export const python: Examples = {
  program: {
    file: 'main.py',
    starter: `# Write your program here.
`,
    solution: `total = 0
while True:
    number = int(input("Number: "))
    if number == 0:
        break
    total += number
print("Total:", total)
`,
    mistake: ['== 0', '<= 0'],
  },
};
