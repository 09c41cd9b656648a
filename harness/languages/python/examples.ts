import type { Examples } from '../example.ts';

export const python: Examples = {
  functions: {
    file: 'lab.py',
    starter: `def count_vowels(text):
    pass  # Write your code here.
`,
    solution: `def count_vowels(text):
    count = 0
    for letter in text:
        if letter in "aeiouAEIOU":
            count += 1
    return count
`,
    mistake: ['aeiouAEIOU', 'aeiou'],
  },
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
