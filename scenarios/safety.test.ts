import { chmod, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checked, doubling, doublingCourse, gradecase, lacksBackEnd } from '../harness/testing/course.ts';
import { scratch, sweep, writeFiles } from '../harness/testing/system.ts';

const withSetting = (setting) => ({ 'cases/doubling/assignment.yaml': `${doubling.assignment}${setting}\n` });
const check = async (course, source, ...flags) =>
  checked(['doubling', await scratch({ 'main.c': source }), '--course', course, ...flags]);

describe.skipIf(process.platform !== 'linux')('when bubblewrap cannot start', () => {
  async function setUp() {
    const bin = await scratch({
      bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n',
    });
    await chmod(join(bin, 'bwrap'), 0o755);
    const cwd = await doublingCourse({ 'submissions/doubling/right/main.c': doubling.solution() });
    return { cwd, env: { PATH: bin + delimiter + process.env.PATH } };
  }

  it('grade stops before grading, and says how to mend it or go on', async () => {
    const options = await setUp();
    const { exitCode, stderr } = await gradecase(['grade', 'doubling'], options);
    expect(exitCode).toBe(2);
    expect(stderr.replace(/\s+/g, ' ')).toMatch(/Permission denied.*--runner direct/);
    await expect(readFile(join(options.cwd, 'reports/doubling/grades.csv'))).rejects.toThrow();
    expect((await gradecase(['grade', 'doubling', '--runner', 'direct'], options)).stdout).toContain(
      'without isolation',
    );
  });

  it('check goes on and says so, and doctor says why', async () => {
    const options = await setUp();
    const result = await checked(['doubling', 'submissions/doubling/right'], options);
    expect(result).toMatchObject({ exitCode: 0, provenance: { backEnd: 'direct' } });
    expect(result.notes.join()).toContain('not isolated');
    expect((await gradecase(['doctor'], options)).stdout).toContain('isolated: DOES NOT WORK HERE');
  });
});

for (const backEnd of ['isolated', 'container']) {
  const options = backEnd === 'isolated' ? {} : sweep;
  it.skipIf(await lacksBackEnd(backEnd))(`${backEnd} reveals nothing to a compiler or a program`, options, async () => {
    const course = await doublingCourse({ 'staff-notes.h': 'MARKER_IN_THE_COURSE\n' });
    await chmod(course, 0o755);
    const secret = JSON.stringify(join(course, 'staff-notes.h'));
    const reads = `char word[99] = ""; FILE *file = fopen(${secret}, "r"); if (file) fscanf(file, "%98s", word);
      printf("%s %s\\n", word, getenv("STAFF_TOKEN") ? getenv("STAFF_TOKEN") : "");`;
    await writeFiles(course, {
      'submissions/doubling/includes/main.c': `int x =\n#include ${secret}\n;${doubling.solution()}`,
      'submissions/doubling/reads/main.c': doubling.solution(reads),
    });
    const resultsUnder = async (runner) => {
      await gradecase(['grade', 'doubling', '--runner', runner], {
        cwd: course,
        env: { STAFF_TOKEN: 'MARKER_IN_THE_ENVIRONMENT' },
      });
      const read = (id) => readFile(join(course, 'reports/doubling/students', id, 'result.json'), 'utf8');
      return Promise.all([read('includes'), read('reads')]);
    };
    // Without isolation the same programs do find the file, so the test can fail.
    for (const result of await resultsUnder('direct')) expect(result).toContain('MARKER_IN_THE_COURSE');
    for (const result of await resultsUnder(backEnd)) expect(result).not.toContain('MARKER');
  });
}

it.skipIf(process.platform !== 'linux')('reports CPU time and peak memory', async () => {
  const step =
    'volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 512) p[i] = 1; printf("%d\\n", 2 * n);';
  const [{ usage }] = (await check(await doublingCourse(), doubling.solution(step), '--case', 'one')).cases;
  expect(usage.peakMemoryBytes).toBeGreaterThan(40 << 20);
  expect(usage.cpuMs).toBeGreaterThan(0);
});

it('can require a clean run under the sanitizers', async () => {
  const lucky = doubling.solution('int *p = malloc(sizeof n); p[1] = 2 * n; printf("%d\\n", p[1]);');
  expect((await check(await doublingCourse(), lucky)).score.earned).toBe(100);
  const strict = await doublingCourse(withSetting('sanitize: true'));
  expect((await check(strict, doubling.solution())).score.earned).toBe(100);
  const result = await check(strict, lucky, '--case', 'one');
  expect(result.verdicts['basic/one']).toBe('crashed');
  expect(result.summaries['basic/one']).toContain('At line 9 of main.c it went outside an array');
});

it('says when the compiler is not the one that grades', async () => {
  const cpp = doubling.assignment.replace('c: { sources', 'cpp: { sources');
  const course = await doublingCourse({
    'cases/doubling/assignment.yaml': `${cpp}compiler: { command: g++, version: 3.4 }\n`,
  });
  const { notes } = await check(course, doubling.solution(), '--case', 'one');
  expect(notes.join()).toMatch(/graded with g\+\+ 3\.4, but this run used/);
});
