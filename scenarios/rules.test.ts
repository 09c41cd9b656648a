import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checked, doubling, doublingCourse } from '../harness/testing/course.ts';
import { scratch } from '../harness/testing/system.ts';

const rules = 'rules:\n  - { id: quiet, noWarnings: true }\n  - { id: no-globals, noGlobals: true }\n';
const declared = doubling.assignment.replace('sources: [main.c]', 'sources: [main.c, ours.c], flags: -Wall');
const byCommand = doubling.assignment.replace(/c: \{.*/, 'build: gcc -Wall main.c ours.c -o main\n    run: ./main');

async function rulesFor(course, code, args = []) {
  const upload = await scratch({ 'work/main.c': code });
  const result = await checked(['doubling', upload, ...args], { cwd: course });
  return { ...Object.fromEntries(result.rules.map((rule) => [rule.id, rule])), verdicts: result.verdicts };
}

const courseWith = (assignment, extra = '') =>
  doublingCourse({
    'cases/doubling/assignment.yaml': assignment + extra + rules,
    'cases/doubling/ours.c': 'void ours(void) { int unusedByStaff; }\n',
  });

test.each([
  ['a declared build', declared, ''],
  ['a build command', byCommand, 'provided: ours.c\n'],
])("warnings from %s count in the student's files alone, cached or not", async (_, assignment, extra) => {
  const course = await courseWith(assignment, extra);
  expect((await rulesFor(course, doubling.solution())).quiet.verdict).toBe('passed');

  const noisy = `${doubling.solution()}void f(void) {\n\t/* é棋 */ int spare;\n}\n`;
  const cache = ['--cache-dir', join(course, 'cache')];
  // Each upload is in a folder of another name, so the second finds the objects but no earlier evidence.
  for (const _run of ['cold', 'warm']) {
    const { quiet } = await rulesFor(course, noisy, cache);
    expect(quiet.findings).toMatchObject([{ place: { file: 'work/main.c', line: 15, column: 15 } }]);
    expect(quiet.findings[0].sentence).toMatch(/^The compiler warns: unused variable .spare./);
  }
});

test('rules are checked where the build fails, and silenced warnings go to staff', async () => {
  const course = await courseWith(declared);
  expect(await rulesFor(course, `int total;\n${doubling.solution('undeclared = 1;')}`)).toMatchObject({
    verdicts: { 'basic/one': 'build-failed' },
    quiet: { verdict: 'failed' },
    'no-globals': { verdict: 'failed', findings: [{ sourceLine: 'int total;' }] },
  });
  const silenced = `#pragma GCC diagnostic ignored "-Wunused-variable"\n${doubling.solution()}`;
  expect((await rulesFor(course, silenced)).quiet.verdict).toBe('unsure');
});

test("a student's copy of a provided file is compared with ours, and never built", async () => {
  const course = await doublingCourse({
    'cases/doubling/assignment.yaml': `${doubling.assignment}provided: two.h\nrules: { id: kept, unchanged: true, in: two.h }\n`,
    'cases/doubling/two.h': '#define TWO 2\n',
  });
  const code = `#include "two.h"\n${doubling.solution('printf("%d\\n", TWO * n);')}`;
  const outcomeWith = async (files) => {
    const result = await checked(['doubling', await scratch({ 'main.c': code, ...files })], { cwd: course });
    return [result.score.earned, result.rules[0].verdict];
  };
  expect(await outcomeWith({ 'two.h': '#define TWO 3\n' })).toEqual([100, 'failed']);
  expect(await outcomeWith({ 'two.h': '#define  TWO  2\r\n' })).toEqual([100, 'passed']);
  expect(await outcomeWith({})).toEqual([100, 'not-applicable']);
});
