import { beforeAll, describe, expect, it } from 'vitest';
import { checked, gradecase } from '../harness/testing/course.ts';
import { scratch } from '../harness/testing/system.ts';

// The reference and the student's program obey the same arguments. Each takes its own side of `reference's|student's`.
const reference = `export default function (io) {
  for (let at = 0; at < io.args.length; at += 2) {
    const text = io.args[at + 1].split('|')[0];
    if (io.args[at] === 'out') io.print(text);
    if (io.args[at] === 'err') io.printError(text);
    if (io.args[at] === 'file') io.writeFile('log.txt', text);
    if (io.args[at] === 'read') io.line();
  }
}`;
const student = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int count, char **args) {
  char line[99];
  for (int at = 1; at < count; at += 2) {
    char *bar = strchr(args[at + 1], '|'), *text = bar ? bar + 1 : args[at + 1];
    if (!strcmp(args[at], "out")) fputs(text, stdout);
    if (!strcmp(args[at], "err")) fputs(text, stderr);
    if (!strcmp(args[at], "file") && *text) fputs(text, fopen("log.txt", "w"));
    if (!strcmp(args[at], "read") && !fgets(line, sizeof line, stdin)) return 8;
    if (!strcmp(args[at], "system") && system(text)) return 9;
  }
}`;
const judges = `export const lastNumber = (run) => ({ title: 'the total', text: run.output.match(/\\d+/g).at(-1) });
export const even = ([run]) => (run.output % 2 ? { passed: false, message: 'That is odd.' } : { passed: true });
export const throws = () => { throw new Error('out of order'); };
export const hangs = () => { for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); };`;

const prints = (text, compare = {}) => ({ args: ['out', text], compare });
const ignoring = (tolerance, text) => prints(text, { ignore: tolerance });
const greets = (pattern) => ({
  args: ['out', 'Name? ', 'read', '-', 'out', 'Hello\n', 'read', '-', 'out', 'Bye 42\n'],
  input: ['one', 'two'],
  compare: { stdout: false },
  expect: [pattern],
});

/** Each is a case, its verdict, and perhaps what is said of it. */
const judged = {
  exact: [prints('a b\n'), 'passed'],
  'exact-space': [prints('a b\n|a b \n'), 'wrong-format', /space/],
  'exact-case': [prints('Yes\n|yes\n'), 'wrong-output'],
  'exact-crlf': [prints('a\n|a\r\n'), 'wrong-format'],
  'exact-escapes': [prints('a\n|\x1b[31ma\x1b[0m\n'), 'wrong-output'],
  'exact-number': [prints('0.5\n|0.50\n'), 'wrong-output'],
  'trailing-space': [ignoring('trailing-space', 'a\nb\n|a \t\nb'), 'passed'],
  'trailing-space-only': [ignoring('trailing-space', 'a\n| a\n'), 'wrong-format'],
  'white-space': [ignoring('white-space', 'a b\nc\n| a\t b c'), 'passed'],
  'white-space-only': [ignoring('white-space', 'a b\n|a c\n'), 'wrong-output'],
  'letter-case': [ignoring('letter-case', 'Yes É\n|yES é\n'), 'passed'],
  'letter-case-only': [ignoring('letter-case', 'Yes\n|YEP\n'), 'wrong-output'],
  'line-endings': [ignoring('line-endings', 'a\nb\n|a\r\nb\r\n'), 'passed'],
  'line-endings-only': [ignoring('line-endings', 'a\nb\n|a\r\n\r\nb\r\n'), 'wrong-format'],
  escapes: [ignoring('terminal-escapes', 'a\n|\x1b[2J\x1b[31ma\x1b[0m\n'), 'passed'],
  'escapes-only': [ignoring('terminal-escapes', 'a\n|\x1b[31mb\x1b[0m\n'), 'wrong-output'],
  'within-margin': [prints('x = 3.14\n|x = 3.1416\n', { numbers: 0.01 }), 'passed'],
  'on-margin': [prints('1.00\n|1.01\n', { numbers: 0.01 }), 'passed'],
  'beyond-margin': [prints('3.14\n|3.16\n', { numbers: 0.01 }), 'wrong-output', /3\.16/],
  'margin-not-a-number': [prints('3.14\n|nan\n', { numbers: 0.01 }), 'wrong-output'],
  'within-relative': [prints('1000000\n|1.0005e6\n', { numbers: { relative: 0.001 } }), 'passed'],
  'beyond-relative': [prints('1\n|1.01\n', { numbers: { relative: 0.001 } }), 'wrong-output'],

  contains: [greets({ contains: 'hello', ignoreCase: true }), 'passed'],
  'contains-not': [greets({ contains: 'Welcome', message: 'Greet the player.' }), 'wrong-output', /Greet the player/],
  lacks: [greets({ lacks: 'error' }), 'passed'],
  'lacks-not': [greets({ lacks: 'Bye' }), 'wrong-output', /Bye/],
  matches: [greets({ matches: '^Bye \\d+$', turn: 'last' }), 'passed'],
  'never-matches-not': [greets({ neverMatches: '\\d\\d' }), 'wrong-output'],
  'in-turn': [greets({ contains: 'Hello', turn: 1 }), 'passed'],
  'in-another-turn': [greets({ contains: 'Hello', turn: 0 }), 'wrong-output', /Hello/],
  'lacks-in-turn': [greets({ lacks: 'Hello', turn: 2 }), 'passed'],

  'stderr-unasked': [{ args: ['err', 'oops\n|debug\n'] }, 'passed'],
  stderr: [{ args: ['err', 'oops\n'], compare: { stderr: true } }, 'passed'],
  'stderr-wrong': [{ args: ['err', 'oops\n|debug\n'], compare: { stderr: true } }, 'wrong-output', /stderr/],
  file: [{ args: ['file', 'saved\n'], compare: { files: 'log.txt' } }, 'passed'],
  'file-wrong': [{ args: ['file', 'saved\n|lost\n'], compare: { files: 'log.txt' } }, 'wrong-output', /log\.txt/],
  'file-unwritten': [{ args: ['file', 'saved\n|'], compare: { files: 'log.txt' } }, 'wrong-output', /log\.txt/],
  'screen-commands': [
    { args: ['system', 'clear', 'system', 'cls', 'system', 'pause', 'read', '-', 'out', 'done\n'], input: 'kept' },
    'passed',
  ],
  'other-command': [{ args: ['system', 'no-such-command'] }, 'wrong-exit'],

  view: [prints('Total: 7\n|It comes to 7!\n', { view: 'judges.js#lastNumber' }), 'passed'],
  'view-wrong': [prints('Total: 7\n|It comes to 8!\n', { view: 'judges.js#lastNumber' }), 'wrong-output', /the total/],
  checker: [prints('2|4', { checker: 'judges.js#even' }), 'passed'],
  'checker-wrong': [prints('2|3', { checker: 'judges.js#even' }), 'wrong-output', /That is odd/],

  'needs-met': [{ ...prints('a'), needs: ['exact', 'exact-space'] }, 'passed'],
  'needs-unmet': [{ ...prints('a'), needs: 'exact-case' }, 'skipped', /exact-case/],
  'needs-skipped': [{ ...prints('a'), needs: 'needs-unmet' }, 'skipped'],
};

async function check(table, rubric) {
  const cwd = await scratch({
    'cases/a/assignment.yaml': JSON.stringify({
      files: 'main.c',
      programs: { main: { c: { sources: 'main.c' }, reference: 'main.js' } },
      rubric,
    }),
    'cases/a/m.yaml': JSON.stringify({ cases: Object.entries(table).map(([id, [written]]) => ({ id, ...written })) }),
    'cases/a/judges.js': judges,
    'reference/a/main.js': reference,
    'work/main.c': student,
  });
  const { exitCode, stderr } = await gradecase(['record', 'a'], { cwd });
  expect(exitCode, stderr).toBe(0);
  return checked(['a', 'work'], { cwd });
}

function expectEach(table, resultOf) {
  it.each(Object.keys(table))('%s', (id) => {
    const [, verdict, said] = table[id];
    const found = resultOf().cases.find((each) => each.id === `m/${id}`);
    const told = [found.explanation?.summary, found.explanation?.excerpt?.subject].join(' ');
    expect(found.verdict, told).toBe(verdict);
    if (said) expect(told).toMatch(said);
  });
}

describe('tolerances, patterns, streams, views, checkers and needs', () => {
  let result;
  beforeAll(async () => {
    result = await check(judged, [
      { id: 'rest', points: 50, cases: '**' },
      { id: 'half', points: 20, cases: ['m/exact', 'm/exact-case'] },
      { id: 'reached', points: 10, cases: 'm/exact', needs: { criteria: 'half', percent: 50 } },
      { id: 'unreached', points: 20, cases: 'm/exact', needs: { criteria: 'half', percent: 51 } },
    ]);
  });
  expectEach(judged, () => result);

  it('counts a criterion only when those that it needs reach their share', () => {
    expect(result.criteria.slice(1).map(({ earned }) => earned)).toEqual([10, 10, 0]);
  });
});

describe("an author's faulty view or checker", () => {
  const faulty = {
    'view-throws': [prints('7|seven', { view: 'judges.js#lastNumber' }), 'ungraded', /judges\.js:1/],
    'checker-throws': [prints('a', { checker: 'judges.js#throws' }), 'ungraded', /out of order/],
    'checker-hangs': [prints('a', { checker: 'judges.js#hangs' }), 'ungraded', /judges\.js#hangs/],
    'view-hangs': [prints('a', { view: 'judges.js#hangs' }), 'ungraded', /judges\.js#hangs/],
    'needs-ungraded': [{ ...prints('a'), needs: 'checker-throws' }, 'ungraded'],
    afterwards: [prints('2', { checker: 'judges.js#even' }), 'passed'],
  };
  let result;
  beforeAll(async () => {
    result = await check(faulty, [{ id: 'all', points: 100, cases: '**' }]);
  });
  expectEach(faulty, () => result);

  it('gives neither a pass nor a zero', () => {
    expect(result).toMatchObject({ exitCode: 3, status: 'ungraded', score: { earned: null } });
  });
});
