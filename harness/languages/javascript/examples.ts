import type { Example, Examples } from '../example.ts';

function program(file: string, heading: string, type: string): Example {
  // Unlike question(), the iterator keeps lines that arrive early, as when a student pipes a file in.
  const around = (body: string): string => `${heading}

const reader = createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();

// Prints the prompt, and gives the next line of input.
async function ask(prompt${type}) {
  process.stdout.write(prompt);
  const line = await lines.next();
  if (line.done) process.exit();
  return line.value;
}

async function main() {
${body}
  reader.close();
}

main();
`;
  return {
    file,
    starter: around("  // Write your program here. To read a line: await ask('Number: ')"),
    solution: around(`  let total = 0;
  while (true) {
    const number = Number(await ask('Number: '));
    if (number === 0) break;
    total += number;
  }
  console.log('Total:', total);`),
    mistake: ['=== 0', '<= 0'],
  };
}

export const javascript: Examples = {
  functions: {
    file: 'lab.js',
    starter: `export function countVowels(text) {
  return -1; // Write your code here.
}
`,
    solution: `export function countVowels(text) {
  let count = 0;
  for (const letter of text) {
    if ('aeiouAEIOU'.includes(letter)) count++;
  }
  return count;
}
`,
    mistake: ['aeiouAEIOU', 'aeiou'],
  },
  program: program('main.js', "const { createInterface } = require('node:readline');", ''),
};

export const typescript: Examples = {
  functions: {
    file: 'lab.ts',
    starter: `export function countVowels(text: string): number {
  return -1; // Write your code here.
}
`,
    solution: `export function countVowels(text: string): number {
  let count = 0;
  for (const letter of text) {
    if ('aeiouAEIOU'.includes(letter)) count++;
  }
  return count;
}
`,
    mistake: ['aeiouAEIOU', 'aeiou'],
  },
  program: program('main.ts', "import { createInterface } from 'node:readline';", ': string'),
};
