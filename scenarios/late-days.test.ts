import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { doubling, gradecase } from '../harness/testing/course.ts';
import { downloadZip } from '../harness/testing/downloads.ts';
import { writeFiles } from '../harness/testing/system.ts';
import { automatic, right, week } from '../harness/testing/week.ts';

const handedIn = (...times) =>
  downloadZip(
    'blackboard',
    times.map((at) => ({ attempts: [{ files: right, at: `2026-${at}:00:00` }] })),
  );

it('spends late days in the order of the deadlines, whatever the order of grading', async () => {
  const { course, run, grade, text, rows } = await week(automatic);
  await cp(join(course, 'reference/doubling'), join(course, 'reference/warm-up'), { recursive: true });
  await writeFiles(course, {
    'cases/warm-up/assignment.yaml': automatic.replace('03-01', '02-01'),
    'cases/warm-up/basic.yaml': doubling.cases,
    'course.yaml': 'lateDays: 3\n',
    'marks/extensions.yaml': 'students:\n  student2: { days: 1 }\n  student4: { lateDays: 0 }\n  nobody: { days: 1 }\n',
  });
  const command = (...words) => gradecase(words, { cwd: course });
  const table = async () => {
    expect((await command('term')).stderr).toBe('');
    return (await rows('reports/term.csv')).map((row) =>
      [row['warm-up'], row.doubling, row['late days spent'], row['late days left']].join(' '),
    );
  };
  await command('record', 'warm-up');

  expect((await grade(await handedIn('03-04T10', '03-03T10', '03-04T10', '03-02T10'))).said).toContain('names nobody');
  expect((await run('export')).said).toContain('Late days hang on an earlier assignment for 3 students');
  await command(
    'grade',
    'warm-up',
    await handedIn('02-03T10', '02-02T10', '02-20T10', '02-01T10'),
    '--runner',
    'direct',
  );
  expect(await table()).toEqual(['100 95 3 0', '100 100 1 2', '0 100 3 0', '100 97.5 0 0']);
  expect(await text('reports/doubling/students/student1/report.html')).toContain(
    '1 spent on this assignment and 2 on earlier ones, which leaves 0 of 3',
  );

  await writeFiles(course, { 'marks/warm-up/extensions.yaml': 'students:\n  student1: { days: 1 }\n' });
  expect((await run('export')).exitCode).toBe(0);
  expect((await rows('reports/doubling/export/doubling.csv')).map(({ grade }) => Number(grade))).toEqual([
    97.5, 100, 100, 97.5,
  ]);
}, 120_000);

it('keeps hidden cases while a late day or a standing extension lets anybody hand in', async () => {
  const due = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
  const { course, grade, text } = await week(
    `${doubling.assignment}timeZone: UTC\ndeadline: { due: ${due}, late: refuse }\nhiddenCases: { show: verdict, release: ${due} }\n`,
    { 'submissions/doubling/a/main.c': doubling.solution('printf("%d\\n", n > 9 ? 0 : 2 * n);') },
  );
  const isShown = async (lateDays, days) => {
    await writeFiles(course, {
      'course.yaml': `lateDays: ${lateDays}\n`,
      'marks/extensions.yaml': `students: { b: { days: ${days} } }\n`,
    });
    await grade();
    return (await text('reports/doubling/students/a/report.html')).includes('73519');
  };
  expect([await isShown(2, 2), await isShown('{ total: 9, perAssignment: 1 }', 1)]).toEqual([false, true]);
}, 120_000);
