import type { FileSet } from '../model/text.ts';
import { schemaLine } from './editor-support.ts';

/** A file, or a folder of them, that `init` names to the author. */
export interface ExamplePart {
  path: string;
  purpose: string;
  files: FileSet;
}

const assignment = `${schemaLine('assignment', 2)}
title: Adding up
files: [main.cpp] # all that is taken from a student
programs:
  main:
    cpp: { sources: [main.cpp], flags: [-std=c++17, -Wall] }
    reference: main.ts
rubric:
  - { id: totals, title: The total is right, points: 95, cases: basic/*, wording: ignored }
  - { id: format, title: The output matches exactly, points: 5, cases: basic/* }
`;

const cases = `${schemaLine('cases', 2)}
cases:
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
`;

const reference = `import type { Console } from 'gradecase';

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
`;

const page = `# Adding up

Write \`main.cpp\`. It asks for whole numbers until it is given 0, and then prints their total.

\`\`\`
Number: 3
Number: 4
Number: 0
Total: 7
\`\`\`
`;

const starter = `#include <iostream>

int main() {
  // Write your program here.
}
`;

const solution = `#include <iostream>

int main() {
  int total = 0;
  for (;;) {
    std::cout << "Number: ";
    int number = 0;
    std::cin >> number;
    if (number == 0) break;
    total += number;
  }
  std::cout << "Total: " << total << "\\n";
}
`;

/** The assignment that `init` starts an author with. */
export function exampleAssignment(name: string): ExamplePart[] {
  const file = (path: string, purpose: string, text: string): ExamplePart => ({
    path,
    purpose,
    files: { [path]: text },
  });
  return [
    file(`cases/${name}/assignment.yaml`, 'the files, the build and the rubric', assignment),
    file(`cases/${name}/basic.yaml`, 'the inputs', cases),
    file(`reference/${name}/main.ts`, 'the reference: what programs must print', reference),
    file(`cases/${name}/README.md`, 'the page for students', page),
    file(`cases/${name}/starter/main.cpp`, 'what students start from', starter),
    file(`cases/${name}/solution/main.cpp`, 'the staff solution', solution),
  ];
}

export function exampleSamples(name: string): ExamplePart {
  const path = `submissions/${name}/`;
  const sample = (id: string, about: string, score: number, source: string): FileSet => ({
    [`${path}${id}/main.cpp`]: source,
    [`${path}${id}/sample.yaml`]: `${schemaLine('sample', 3)}\nabout: ${about}\nscore: ${score}\n`,
  });
  return {
    path,
    purpose: 'samples, with the scores they must get',
    files: {
      ...sample('right', 'Does all that is asked.', 100, solution),
      ...sample('stops-at-negative', 'Takes a negative number for the end.', 75, solution.replace('== 0', '<= 0')),
    },
  };
}
