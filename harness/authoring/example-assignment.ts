import type { Example } from '../languages/example.ts';
import type { FileSet } from '../model/text.ts';
import { schemaLine } from './editor-support.ts';

/** A file, or a folder of them, that `init` names to the author. */
export interface ExamplePart {
  path: string;
  purpose: string;
  files: FileSet;
}

const assignment = (
  language: string,
  { file, sources = file, flags }: Example,
): string => `${schemaLine('assignment', 2)}
title: Adding up
files: [${sources}] # all that is taken from a student
programs:
  main:
    ${language}: { sources: [${sources}]${flags ? `, flags: [${flags.join(', ')}]` : ''} }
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

const page = ({ file }: Example): string => `# Adding up

Write \`${file}\`. It asks for whole numbers until it is given 0, and then prints their total.

\`\`\`
Number: 3
Number: 4
Number: 0
Total: 7
\`\`\`
`;

/** The assignment that `init` starts an author with. */
export function exampleAssignment(name: string, language: string, example: Example): ExamplePart[] {
  const file = (path: string, purpose: string, text: string): ExamplePart => ({
    path,
    purpose,
    files: { [path]: text },
  });
  return [
    file(`cases/${name}/assignment.yaml`, 'the files, the build and the rubric', assignment(language, example)),
    file(`cases/${name}/basic.yaml`, 'the inputs', cases),
    file(`reference/${name}/main.ts`, 'the reference: what programs must print', reference),
    file(`cases/${name}/README.md`, 'the page for students', page(example)),
    file(`cases/${name}/starter/${example.file}`, 'what students start from', example.starter),
    file(`cases/${name}/solution/${example.file}`, 'the staff solution', example.solution),
  ];
}

export function exampleSamples(name: string, { file, solution, mistake }: Example): ExamplePart {
  const path = `submissions/${name}/`;
  const sample = (id: string, about: string, score: number, source: string): FileSet => ({
    [`${path}${id}/${file}`]: source,
    [`${path}${id}/sample.yaml`]: `${schemaLine('sample', 3)}\nabout: ${about}\nscore: ${score}\n`,
  });
  return {
    path,
    purpose: 'samples, with the scores they must get',
    files: {
      ...sample('right', 'Does all that is asked.', 100, solution),
      ...sample('stops-at-negative', 'Takes a negative number for the end.', 75, solution.replace(...mistake)),
    },
  };
}
