/** What is the same in every language. */
export interface Exercise {
  title: string;
  rubric: string;
  cases: string;
  reference: string;
  page(file: string): string;
  /** The sample that has the example's mistake. */
  wrong: { id: string; about: string; score: number };
}

const program: Exercise = {
  title: 'Adding up',
  rubric: `  - { id: totals, title: The total is right, points: 95, cases: basic/*, wording: ignored }
  - { id: format, title: The output matches exactly, points: 5, cases: basic/* }
`,
  cases: `cases:
  - id: two-numbers
    input: [3, 4, 0] # each is typed as a line, when the program waits for one
  - id: no-numbers
    input: [0]
  - id: negative
    hint: Only 0 ends the list.
    input: [5, -2, 0]
  - id: many-numbers
    hidden: true # students see its name and verdict, and no more
    input: [{ repeat: 20, lines: [7, 11] }, 0]
`,
  reference: `import type { Console } from 'gradecase';

export default function main(io: Console) {
  let total = 0;
  for (;;) {
    io.print('Number: ');
    const number = io.int();
    if (number === 0) break;
    total += number;
  }
  io.println('Total: ', total);
}
`,
  page: (file) => `# Adding up

Write \`${file}\`. It asks for whole numbers until it is given 0, and then prints their total.

\`\`\`
Number: 3
Number: 4
Number: 0
Total: 7
\`\`\`
`,
  wrong: { id: 'stops-at-negative', about: 'Takes a negative number for the end.', score: 75 },
};

const functions: Exercise = {
  title: 'Counting vowels',
  rubric: '  - { id: vowels, title: The count is right, points: 100, cases: basic/* }\n',
  cases: `cases:
  - { id: word, calls: 'countVowels("banana")' } # the reference says what it must return
  - { id: empty, calls: 'countVowels("")' }
  - { id: capitals, calls: 'countVowels("An Apple")', hint: A capital can be a vowel too. }
  - { id: none, calls: 'countVowels("rhythm")', hidden: true } # students see its name and verdict, and no more
`,
  reference: `export function countVowels(text: string): number {
  return text.match(/[aeiou]/gi)?.length ?? 0;
}
`,
  page: (file) => `# Counting vowels

Complete the function in \`${file}\`. It returns how many letters of a text are a, e, i, o or u, small or capital.
`,
  wrong: { id: 'misses-capitals', about: 'Counts only small letters.', score: 75 },
};

export const exercises = { program, functions };
