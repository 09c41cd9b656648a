import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { doublingCourse } from './course.ts';

/** Every secret of this course has this word in it. */
export const marker = /SECRET/i;

export const marked = {
  assignment: `# SECRET comment
title: Doubling <b>
files: [main.c, twice.c]
programs:
  main:
    c: { sources: [main.c, twice.c] }
    standIns: [twice.c]
    reference: double.ts
  unit:
    c: { sources: [twice.c, driver.c] }
  hidden-unit:
    c: { sources: [twice.c, secret-driver.c] }
rules:
  - { id: no-goto, forbid: goto, deduct: 5 }
rubric:
  - { id: basic, points: 40, cases: basic/* }
  - { id: unit, points: 10, cases: unit/* }
  - { id: unseen, points: 20, cases: &SECRET secret-group/* }
  - { id: whole, points: 10, cases: [unit/four, secret-group/driver], scoring: all-or-nothing }
  - { id: style, points: 20, manual: true, needs: { criteria: [basic, unseen], percent: 60 } }
hiddenCases: nothing
timeZone: America/Chicago
`,
  main: (step = 'printf("%d\\n", twice(n));') => `#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int twice(int n);
int main(int argc, char **argv) {
  for (int n;;) {
    printf("Number: ");
    if (scanf("%d", &n) != 1 || n == 0) return puts("Bye") < 0;
    ${step}
  }
}
`,
  twice: 'int twice(int n) { return 2 * n; }\n',
};

export const rightWork = { 'main.c': marked.main(), 'twice.c': marked.twice };

/** Prints its arguments, its files and all its input, on both streams. */
export const echoingWork = {
  'twice.c': 'int twice(int n) { return n; }\n',
  'main.c': `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) fputs(argv[i], stdout), fputs(argv[i], stderr);
  system("ls; cat ./*; cat ./* >&2");
  for (int c; (c = getchar()) != EOF;) putchar(c), fputc(c, stderr);
}
`,
};

/** A small C course with a secret in every place that can hold one. `more` is added to assignment.yaml. */
export function markedCourse(more = '', files = {}) {
  const own = {
    'assignment.yaml': marked.assignment + more,
    'README.md': '# Doubling\n\n![A sum](pictures/sum.svg)\n',
    'pictures/sum.svg': '<svg/>\n',
    'pictures/unused.svg': '<svg>SECRET</svg>\n',
    'notes.md': 'SECRET notes\n',
    '_draft.yaml': 'SECRET: draft\n',
    'basic.yaml': `program: main
cases:
  - { id: one, input: [1, 0], weight: 2 } # SECRET remark
  - { id: viewed, input: [2, 3, 0], compare: { view: views.ts#numbers } }
  - id: secret-id
    name: SECRET name
    hint: SECRET hint
    hidden: true
    args: [SECRET-argument]
    files: { SECRET.txt: { file: data/a.txt } }
    input: [7, SECRET-input]
    compare: { checker: views.ts#forHidden, stdout: true }
`,
    'unit.yaml': 'program: unit\ncases: [{ id: four, output: "8" }]\n',
    'secret-group.yaml': 'program: hidden-unit\nhidden: true\ncases: [{ id: driver, output: SECRET 10 }]\n',
    'data/a.txt': 'SECRET file\n',
    'driver.c': '#include <stdio.h>\nint twice(int);\nint main(void) { printf("%d\\n", twice(4)); }\n',
    'secret-driver.c': '#include <stdio.h>\nint twice(int);\nint main(void) { printf("SECRET %d\\n", twice(5)); }\n',
    'views.ts': `/*! SECRET licence */
export const numbers = (run) => [/* SECRET aside */ run.output.replace(/[a-z:]/gi, '')].join();
export const forHidden = (runs) => ({ passed: runs[0].output !== 'SECRET answer' });
`,
    'starter/main.c': 'int main(void) { return 0; }\n',
    'starter/twice.c': 'int twice(int n) { return 0; }\n',
    'starter/.env': 'SECRET\n',
    'solution/main.c': `/* SECRET solution */\n${marked.main()}`,
    'solution/twice.c': `/* SECRET stand-in */\n${marked.twice}`,
  };
  return doublingCourse({
    ...Object.fromEntries(Object.entries(own).map(([path, text]) => [`cases/doubling/${path}`, text])),
    'reference/doubling/double.ts': `export default function double(io) {
  if (io.args[0] === 'SECRET-reference') return;
  for (;;) {
    io.print('Number: ');
    const n = io.int();
    if (n === 0) return io.println('Bye');
    io.println(2 * n);
  }
}
`,
    'submissions/doubling/right/sample.yaml': 'score: 80\n',
    'submissions/doubling/right/main.c': `/* SECRET sample */\n${marked.main()}`,
    'submissions/doubling/right/twice.c': marked.twice,
    ...files,
  });
}

export function filesBelow(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}
