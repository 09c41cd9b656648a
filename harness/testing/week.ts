// A course with a deadline and a criterion marked by hand, for the scenarios that follow a week of grading.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { doubling, doublingCourse, gradecase } from './course.ts';

export const right = { 'main.c': doubling.solution() };
/** It fails one case of the four. */
export const flawed = { 'main.c': doubling.solution('printf("%d\\n", n == 4 ? 0 : 2 * n);') };
/** It fails every case, and prints the hidden input. */
export const echoing = { 'main.c': doubling.solution('printf("%d\\n", n);') };

export const automatic = `${doubling.assignment}timeZone: UTC
deadline: { due: 2026-03-01 23:59, late: { points: 2.5, days: 3 } }
`;
export const withStyle = automatic.replace(
  'points: 100, cases: basic/* }',
  'points: 80, cases: basic/* }\n  - { id: style, points: 20, manual: true }',
);

export async function week(assignment, files = {}) {
  const course = await doublingCourse({ 'cases/doubling/assignment.yaml': assignment, ...files });
  const run = async (command, ...rest) => {
    const ended = await gradecase([...command.split(' '), 'doubling', ...rest], { cwd: course });
    // Where lines are wrapped depends on the lengths of paths.
    return { ...ended, said: `${ended.stdout} ${ended.stderr}`.replace(/\s+/g, ' ') };
  };
  const bytes = (path) => readFile(join(course, path));
  const text = async (path) => `${await bytes(path)}`;
  const rows = async (path) => parse(await bytes(path), { columns: true, bom: true });
  const grades = async () =>
    (await rows('reports/doubling/grades.csv')).map(({ id, status, earned }) => `${id} ${status} ${earned}`);
  return { course, run, grade: (...rest) => run('grade', ...rest, '--runner', 'direct'), bytes, text, rows, grades };
}
