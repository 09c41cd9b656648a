import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { builtFile, packageRoot } from '../store/package-files.ts';
import { fixture } from './fixtures.ts';
import { lacks, writeFiles } from './system.ts';

export const repository = packageRoot;

/** Shared by all tests, so that what many of them build is compiled once. Keys depend on content alone. */
export const cacheHome = join(packageRoot, 'node_modules', '.cache');

/** Runs the built command as a user would. It never throws for an exit status. */
export function gradecase(args, { env, ...options } = {}) {
  return execa(process.execPath, [builtFile('gradecase.js'), ...args], {
    cwd: repository,
    reject: false,
    // Reading extra certificates would double the time that Node takes to start.
    env: { XDG_CACHE_HOME: cacheHome, FORCE_COLOR: '0', NODE_EXTRA_CA_CERTS: undefined, ...env },
    ...options,
  });
}

/** The result of `check --format json`, with `verdicts` by case id and `summaries` likewise. */
export async function checked(args, options) {
  const { stdout, stderr, exitCode } = await gradecase(['check', ...args, '--format', 'json'], options);
  if (!stdout) throw new Error(`check exited with ${exitCode}: ${stderr}`);
  const result = JSON.parse(stdout);
  const by = (pick) => Object.fromEntries(result.cases.map((each) => [each.id, pick(each)]));
  return {
    ...result,
    exitCode,
    verdicts: by((each) => each.verdict),
    summaries: by((each) => each.explanation?.summary),
  };
}

/** The text of each result.json that an interrupted run had saved, by student. Students finish in any order. */
export function savedResults(out) {
  const files = readdirSync(join(out, 'students')).map((id) => [id, join(out, 'students', id, 'result.json')]);
  return Object.fromEntries(
    files.filter(([, file]) => existsSync(file)).map(([id, file]) => [id, readFileSync(file, 'utf8')]),
  );
}

export async function backEndWorks(name) {
  const folder = await fixture('doctor', async (into) =>
    writeFiles(into, { 'doctor.json': (await gradecase(['doctor', '--format', 'json'])).stdout }),
  );
  const { backEnds } = JSON.parse(readFileSync(join(folder, 'doctor.json'), 'utf8'));
  return backEnds.find((each) => each.name === name).works;
}

/** For `skipIf`. Only root can use the container back end, so its absence is no failure under CI for anyone else. */
export async function lacksBackEnd(name) {
  if (name === 'container' && process.getuid?.() !== 0) {
    process.stderr.write('SKIPPED: the tests of the container back end, which need root.\n');
    return true;
  }
  return lacks(`the ${name} back end`, await backEndWorks(name));
}

export const doubling = {
  assignment: `title: Doubling
files: [main.c]
programs:
  main:
    c: { sources: [main.c] }
    reference: double.ts
rubric:
  - { id: all, points: 100, cases: basic/* }
`,
  cases: `cases:
  - { id: one, input: [1, 0], hint: Twice one is two. }
  - { id: several, input: [2, 3, 0] }
  - { id: unfinished, input: [4] }
  - { id: secret, input: [73519, 0], hidden: true }
`,
  reference: `import type { Console } from 'gradecase';
export default function double(io: Console): void {
  for (;;) {
    io.print('Number: ');
    const n = io.int();
    if (n === 0) return io.println('Bye');
    io.println(2 * n);
  }
}
`,
  /** A solution in C, which compiles in milliseconds. `step` is what it does with each number n. */
  solution: (step = 'printf("%d\\n", 2 * n);') => `#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
  int n = 1;
  for (;;) {
    printf("Number: ");
    if (scanf("%d", &n) == 1 && n == 0) break;
    ${step}
  }
  puts("Bye");
  return 0;
}
`,
};

/** A recorded course with the one small assignment `doubling`, and whatever `files` add or replace. */
export async function doublingCourse(files = {}) {
  const all = Object.entries({
    'cases/doubling/assignment.yaml': doubling.assignment,
    'cases/doubling/basic.yaml': doubling.cases,
    'reference/doubling/double.ts': doubling.reference,
    ...files,
  });
  // Courses that differ only in students' work share one recording.
  const isWork = ([path]) => /^(class|submissions|uploads|work)\//.test(path);
  const definition = Object.fromEntries(all.filter((file) => !isWork(file)));
  const course = await fixture(definition, async (cwd) => {
    await writeFiles(cwd, definition);
    const { exitCode, stderr } = await gradecase(['record', 'doubling'], { cwd });
    if (exitCode !== 0) throw new Error(stderr);
  });
  await writeFiles(course, Object.fromEntries(all.filter(isWork)));
  return course;
}
