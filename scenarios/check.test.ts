import { readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { checked, doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { scratch, sweep, writeFiles } from '../harness/testing/system.ts';

let course;
beforeAll(async () => {
  course = await doublingCourse();
});

const work = (source) => scratch({ 'main.c': source });
const check = async (source, ...flags) => checked(['doubling', await work(source), '--course', course, ...flags]);

describe('taking turns', () => takingTurns([]));
describe('taking turns with no supervisor', sweep, () => takingTurns(['--no-supervisor']));

function takingTurns(flags) {
  const head = '#include <stdio.h>\nint main(void) { int n, all[9], count = 0;';

  it.each([
    ['reads a number at a time', doubling.solution()],
    ['uses scanf("%d ")', doubling.solution().replace('"%d", &n', '"%d ", &n')],
    ['waits for a key at the end', doubling.solution().replace('return 0;', 'getchar(); getchar(); return 0;')],
    [
      'opens the stdin device',
      doubling.solution().replace('int n = 1;', 'int n = 1; if (!freopen("/dev/stdin", "r", stdin)) return 9;'),
    ],
    [
      'reads everything first',
      `${head} while (scanf("%d", &n) == 1) all[count++] = n;
       for (int i = 0; ; i++) { printf("Number: "); if (i == count) return 0; if (!all[i]) break; printf("%d\\n", 2 * all[i]); }
       puts("Bye"); }`,
    ],
  ])('passes a right program that %s', async (_, source) => {
    expect(await check(source, ...flags)).toMatchObject({ exitCode: 0, score: { earned: 100 } });
  });

  it('reports the first wrong line, not the flood, when a program runs out of input', async () => {
    const result = await check(doubling.solution().replace('n == 0) break', 'n == -1) break'), ...flags);
    expect(result.verdicts['basic/one']).toBe('wrong-output');
    expect(result.summaries['basic/one']).toContain('Bye');
  });

  it.each([
    ['loops', 'for (;;) {}', 'time-limit'],
    ['crashes', 'abort();', 'crashed'],
    ['exits with 139', 'return 139;', 'wrong-exit'],
  ])('fails right output from a program that then %s', async (_, ending, verdict) => {
    const result = await check(doubling.solution().replace('return 0;', ending), '--case', 'basic/one', ...flags);
    expect(result.verdicts).toEqual({ 'basic/one': verdict });
  });

  it('fails a program that ends where it should have asked again', async () => {
    const result = await check(
      doubling.solution('printf("%d\\nNumber: ", 2 * n); return 0;'),
      '--case',
      'unfinished',
      ...flags,
    );
    expect(result.exitCode).toBe(1);
  });
}

it('explains a failure with its hint, and gives a command that reruns it', async () => {
  await writeFiles(course, { "Sample's work/main.c": doubling.solution('printf("%d\\n", n == 1 ? 3 : 2 * n);') });
  const { stdout, exitCode } = await gradecase(['check', 'doubling', "Sample's work"], { cwd: course });
  expect(exitCode).toBe(1);
  expect(stdout).toContain('Twice one is two.');
  expect(stdout).toContain(`gradecase check doubling 'Sample'\\''s work' --case basic/one`);
  expect(stdout).toContain('75 of 100');
});

it('shows a line printed just before a crash, and names the line of source', async () => {
  const folder = await work(doubling.solution('printf("last words");\n*(volatile int *)0 = n;'));
  const { stdout } = await gradecase(['check', 'doubling', folder, '--course', course, '--case', 'basic/one']);
  expect(stdout).toContain('last words');
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/segmentation fault.*line 10 of main\.c it used a null pointer/i);
});

it('shows a student nothing of a hidden case that the program echoes, and staff all of it', async () => {
  const folder = await work(doubling.solution('printf("got %d\\n", n); fprintf(stderr, "%d", n);'));
  for (const format of ['text', 'json']) {
    const args = [
      'check',
      'doubling',
      folder,
      '--course',
      course,
      '--all',
      '--format',
      format,
      '--case',
      'basic/secret',
    ];
    expect((await gradecase(args)).stdout).not.toMatch(/73519|147038/);
    expect((await gradecase([...args, '--as', 'staff'])).stdout).toContain('73519');
  }
});

it('does not follow a link to a staff file', async () => {
  await writeFiles(course, { 'staff/main.c': doubling.solution() });
  const folder = await scratch();
  await symlink(join(course, 'staff/main.c'), join(folder, 'main.c'));
  const result = await checked(['doubling', folder, '--course', course]);
  expect(result.score.earned).toBe(0);
  expect(result.notes).toContain('main.c is a link, not a file, so it was not taken.');
});

it('gives the same score for a course saved with CRLF, a byte-order mark and trimmed lines', async () => {
  const saved = await doublingCourse();
  for (const path of [
    'assignment.yaml',
    'basic.yaml',
    'transcripts/recorded.json',
    'transcripts/basic/one.txt',
    'transcripts/basic/unfinished.txt',
    '../../reference/doubling/double.ts',
  ]) {
    const file = join('cases/doubling', path);
    const text = await readFile(join(saved, file), 'utf8');
    await writeFiles(saved, { [file]: `\ufeff${text.replace(/ *\n/g, '\r\n')}` });
  }
  expect((await checked(['doubling', await work(doubling.solution()), '--course', saved])).score.earned).toBe(100);
});

it('never grades against a stale transcript', async () => {
  const edited = await doublingCourse();
  await writeFiles(edited, { 'reference/doubling/double.ts': doubling.reference.replace('Bye', 'Goodbye') });
  const { exitCode, stderr, stdout } = await gradecase(['check', 'doubling', await work(doubling.solution())], {
    cwd: edited,
  });
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toContain('gradecase record doubling');
  expect((await gradecase(['record', 'doubling'], { cwd: edited })).stdout).toMatch(/-.*Bye\n.*\+.*Goodbye/);
});

it.each([
  [['check', 'dubling'], 'doubling'],
  [['check', 'doubling', '--case', 'basic/on'], 'Did you mean basic/one?'],
  [['check', 'doubling', 'nowhere'], 'nowhere'],
  [['check', 'doubling', '--jobs', '0'], 'whole number'],
  [['chek'], 'check'],
])('exits with 2 for %j', async (args, advice) => {
  const { exitCode, stderr } = await gradecase(args, { cwd: course });
  expect(exitCode).toBe(2);
  expect(stderr).toContain(advice);
});

it('says how to install a missing compiler', async () => {
  const { exitCode, stderr } = await gradecase(['check', 'rush-hour', 'cases/rush-hour/solution'], {
    env: { PATH: await scratch() },
  });
  expect(exitCode).toBe(2);
  expect(stderr.replace(/\s+/g, ' ')).toMatch(/No C\+\+ compiler was found.*apt install g\+\+/);
});

it('plays the reference', async () => {
  expect((await gradecase(['play', 'doubling'], { cwd: course, input: '21\n0\n' })).stdout).toBe(
    'Number: 42\nNumber: Bye',
  );
});
