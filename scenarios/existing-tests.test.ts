import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { checked, doubling, gradecase } from '../harness/testing/course.ts';
import { scratch } from '../harness/testing/system.ts';

/** An assignment with one program, and one case of the same name, for each reference. */
function withReferences(references, extra = {}) {
  const names = Object.keys(references);
  const programs = names.map((name) => [name, { c: { sources: 'main.c' }, reference: references[name] }]);
  return {
    'cases/a/assignment.yaml': JSON.stringify({
      files: 'main.c',
      programs: Object.fromEntries(programs),
      rubric: [{ id: 'all', points: 100, cases: '**' }],
    }),
    'cases/a/by.yaml': JSON.stringify({ cases: names.map((id) => ({ id, program: id, input: [4, 0], ...extra[id] })) }),
  };
}

it('records from commands, with or without execute bits, and grades against them', async () => {
  const script = 'while printf "Number: "; read n; [ "$n" != 0 ]; do echo $((2 * n)); done; echo Bye\n';
  const references = {
    built: { build: 'cc -o sample sample.c', run: './sample' },
    binary: { run: 'bin/sample' },
    plain: { run: './plain.sh' },
    nested: { run: './outer.sh' },
  };
  const cwd = await scratch({
    ...withReferences(references, { binary: { input: [4] } }),
    'reference/a/sample.c': doubling.solution(),
    'reference/a/bin/README': '',
    'reference/a/plain.sh': script,
    'reference/a/outer.sh': '#!/bin/sh\r\n./plain.sh\r\n',
    'right/main.c': doubling.solution(),
    'wrong/main.c': doubling.solution('printf("%d\\n", 3 * n);'),
  });
  await execa('cc', ['-o', 'bin/sample', 'sample.c'], { cwd: join(cwd, 'reference/a') });
  await execa('chmod', ['+x', 'reference/a/plain.sh'], { cwd });
  expect(await gradecase(['record', 'a'], { cwd })).toMatchObject({ exitCode: 0, stderr: '' });
  expect((await checked(['a', 'right'], { cwd })).score.earned).toBe(100);
  const summaries = Object.values((await checked(['a', 'wrong'], { cwd })).summaries);
  expect(summaries).toEqual(Array(4).fill(expect.stringMatching(/given `4`, the number 12 should be 8/)));
});

it('records nothing from a command that breaks down, unless the case asks for that', async () => {
  const references = {
    misspelt: { run: 'no-such-interpreter x' },
    unbuilt: { build: 'no-such-compiler x', run: './x' },
    throws: { run: 'node throws.js' },
    filter: { run: 'sort' },
    meant: { run: ['sh', '-c', 'echo meant >&2; exit 127'] },
    usage: { run: ['sh', '-c', 'echo usage >&2; exit 1'] },
  };
  const cwd = await scratch({
    ...withReferences(references, { meant: { exit: 127 } }),
    'reference/a/throws.js': 'null.x;',
  });
  const { exitCode, stderr } = await gradecase(['record', 'a'], { cwd });
  expect(stderr.replace(/\s+/g, ' ')).toMatch(
    /cannot be started: .*no-such-interpreter.*cannot be built.*no-such-compiler.*crashed at throws.js:1 with TypeError.*The input was "4\\n0".*typing: at-once.* 4 errors/,
  );
  expect(exitCode).toBe(2);
});

it('grades against NAME.in and NAME.out pairs, with no reference and no recording', async () => {
  const cwd = await scratch({
    'cases/a/assignment.yaml': `files: main.c
programs: { main: { c: { sources: main.c } } }
rubric: [{ id: all, points: 100, cases: old/* }]`,
    'cases/a/old.yaml': 'pairs: tests',
    'cases/a/tests/01.in': '1 2\n3',
    'cases/a/tests/01.out': '6\n',
    'cases/a/tests/crlf.in': '4\r\n5\r\n',
    'cases/a/tests/crlf.out': '\ufeff9\r\n',
    'cases/a/tests/empty.in': '',
    'cases/a/tests/empty.out': '0\n',
    'cases/a/tests/negative.in': '-1 5\n',
    'cases/a/tests/negative.out': '4\n',
    'work/main.c': `#include <stdio.h>
      int main(void) { int n, sum = 0; while (scanf("%d", &n) == 1) if (n > 0) sum += n; printf("%d\\n", sum); }`,
  });
  expect(await checked(['a', 'work'], { cwd })).toMatchObject({
    score: { earned: 75 },
    verdicts: { 'old/01': 'passed', 'old/crlf': 'passed', 'old/empty': 'passed', 'old/negative': 'wrong-output' },
  });
});
