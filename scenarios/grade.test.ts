import { mkdir, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { writeFiles } from '../harness/testing/system.ts';

const students = {
  'submissions/doubling/right/main.c': doubling.solution(),
  'submissions/doubling/echoes/main.c': doubling.solution('printf("<b>%d</b>\\xff\\033[2J\\n", n);'),
  'submissions/doubling/00123/main.c': doubling.solution('printf("%d\\n", n == 4 ? 0 : 2 * n);'),
  'submissions/doubling/empty/notes.txt': '',
};
const grade = (course, ...flags) => gradecase(['grade', 'doubling', '--runner', 'direct', ...flags], { cwd: course });
const report = (course, path) => readFile(join(course, 'reports/doubling', path), 'utf8');
const earned = async (course) =>
  Object.fromEntries(
    parse(await report(course, 'grades.csv'), { columns: true, bom: true }).map((row) => [row.id, row.earned]),
  );

it('writes the same score in every format, and hides hidden cases from students only', async () => {
  const course = await doublingCourse({
    ...students,
    'cases/doubling/basic.yaml': doubling.cases.replace('id: several', 'id: several, weight: 4'),
  });
  const { exitCode, stdout, stderr } = await grade(course);
  expect(exitCode).toBe(0);
  expect(stderr).toContain('Graded 4 of 4');
  expect(await earned(course)).toEqual({ '00123': '85.71', echoes: '0', empty: '0', right: '100' });
  for (const text of [stdout, await report(course, 'index.html'), await report(course, 'students/00123/report.html')]) {
    expect(text).toContain('85.71');
  }
  expect(JSON.parse(await report(course, 'students/00123/result.json'))).toMatchObject({
    formatVersion: 1,
    assignment: 'doubling',
    submission: '00123',
    status: 'graded',
    score: { earned: 85.71, automatic: 100, pending: 0, max: 100 },
    provenance: {
      backEnd: 'direct',
      compilers: expect.any(Object),
      submissionDigest: expect.stringMatching(/^\w{64}$/),
    },
  });
  expect(await report(course, 'students/echoes/result.json')).toContain('73519');
  const page = await report(course, 'students/echoes/report.html');
  expect(page).not.toContain('73519');
  expect(page).not.toContain('\x1b');
  expect(page).not.toMatch(/<b>\d/);
});

it('reruns nothing when a weight changes, and only the new case when one is added', async () => {
  const course = await doublingCourse(students);
  const usages = async () =>
    JSON.parse(await report(course, 'students/00123/result.json')).cases.map(({ usage }) => usage);
  await grade(course);
  const before = await usages();
  await writeFiles(course, {
    'cases/doubling/basic.yaml': `${doubling.cases.replace('id: one', 'id: one, weight: 6')}  - { id: new, input: [0] }\n`,
  });
  await gradecase(['record', 'doubling'], { cwd: course });
  await grade(course);
  expect((await earned(course))['00123']).toBe('90');
  expect((await usages()).slice(0, 4)).toEqual(before);
});

it('grades the rest, is loud, and exits with 3 when one submission cannot be read', async () => {
  const course = await doublingCourse(students);
  await mkdir(join(course, 'submissions/doubling'), { recursive: true });
  await symlink('/nowhere/at/all', join(course, 'submissions/doubling/unreadable'));
  const { exitCode, stdout } = await grade(course);
  expect(exitCode).toBe(3);
  expect(stdout).toMatch(/UNGRADED/i);
  expect(await earned(course)).toMatchObject({ right: '100', unreadable: '' });
});

it('verifies samples, the solution and the starter, and fails when one is off', async () => {
  const course = await doublingCourse({
    ...students,
    'submissions/doubling/00123/sample.yaml': 'score: 75\n',
    'cases/doubling/solution/main.c': doubling.solution(),
    'cases/doubling/starter/main.c': 'int main(void) { return 0; }\n',
  });
  const sound = await gradecase(['verify'], { cwd: course });
  expect(sound.exitCode).toBe(0);
  expect(sound.stdout).not.toContain('echoes');

  await writeFiles(course, {
    'submissions/doubling/00123/sample.yaml': 'score: 80\n',
    'cases/doubling/solution/main.c': students['submissions/doubling/00123/main.c'],
    'cases/doubling/starter/main.c': doubling.solution(),
  });
  const { exitCode, stdout } = await gradecase(['verify'], { cwd: course });
  expect(exitCode).toBe(1);
  expect(stdout.match(/FAILED/g)).toHaveLength(3);
  expect(stdout).toContain('It scores 75.');
});
