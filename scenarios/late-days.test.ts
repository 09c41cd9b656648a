import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { exportTerm } from '../harness/index.ts';
import { doubling, gradecase } from '../harness/testing/course.ts';
import { downloadZip, zipFile } from '../harness/testing/downloads.ts';
import { writeFiles } from '../harness/testing/system.ts';
import { automatic, right, week } from '../harness/testing/week.ts';

const handedIn = (...times) =>
  downloadZip(
    'blackboard',
    times.map((at) => ({ attempts: [{ files: right, at: `2026-${at}:00:00` }] })),
  );

/** A course in which warm-up is due a month before doubling. */
async function term(files) {
  const { course, rows, ...rest } = await week(automatic);
  await cp(join(course, 'reference/doubling'), join(course, 'reference/warm-up'), { recursive: true });
  await writeFiles(course, {
    'cases/warm-up/assignment.yaml': automatic.replace('03-01', '02-01'),
    'cases/warm-up/basic.yaml': doubling.cases,
    'course.yaml': 'lateDays: 3\n',
    ...files,
  });
  const command = (...words) => gradecase(words, { cwd: course });
  const table = async (...flags) => {
    expect((await command('term', ...flags)).stderr).toBe('');
    return (await rows('reports/term.csv')).map((row) =>
      [row['warm-up'], row.doubling, row['late days spent'], row['late days left']].join(' '),
    );
  };
  await command('record', 'warm-up');
  const warmUp = (...words) => command('grade', 'warm-up', ...words, '--runner', 'direct');
  return { course, rows, command, table, warmUp, ...rest };
}

it('spends late days in the order of the deadlines, whatever the order of grading', async () => {
  const { course, run, grade, text, rows, warmUp, table } = await term({
    'marks/extensions.yaml': 'students:\n  student2: { days: 1 }\n  student4: { lateDays: 0 }\n  nobody: { days: 1 }\n',
  });
  expect((await grade(await handedIn('03-04T10', '03-03T10', '03-04T10', '03-02T10'))).said).toContain('names nobody');
  expect((await run('export')).said).toContain('Late days hang on an earlier assignment for 3 students');
  await warmUp(await handedIn('02-03T10', '02-02T10', '02-20T10', '02-01T10'));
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

it("spends each member's days on a group's work, by the time and the extension in any member's name", async () => {
  const { grade, warmUp, table } = await term({
    'marks/warm-up/roster.csv': 'id,group\nstudent1,A\nstudent2,A\nstudent3,B\nstudent4,B\n',
    'marks/warm-up/students/student1.yaml': 'handedIn: 2026-02-03 10:00',
    'marks/warm-up/extensions.yaml': 'students: { student4: { days: 2 } }',
  });
  const work = (username, at) => ({ username, attempts: [{ files: right, at: `2026-${at}:00:00` }] });
  await warmUp(await downloadZip('blackboard', [work('student1', '02-01T10'), work('student3', '02-04T10')]));
  await grade(await handedIn('03-04T10', '03-04T10', '03-04T10', '03-04T10'));
  expect(await table()).toEqual(['100 95 3 0', '100 95 3 0', '100 97.5 3 0', '100 97.5 3 0']);
}, 120_000);

it("follows Brightspace's students between its two kinds of id", async () => {
  const { grade, warmUp, table } = await term({
    'marks/roster.csv':
      'Username,Last Name,First Name,Pairs,End-of-Line Indicator\n#a,One,Student,Owls,#\n#b,Two,Student,Owls,#\n#c,Three,Student,Owls,#\n#d,Four,Student,Owls,#\n',
    'marks/extensions.yaml': 'students: { 102: { days: 1 }, d: { days: 2 } }',
  });
  const folders = (...names) =>
    zipFile(Object.fromEntries(names.map((name) => [`${name}, 2026 915 AM/main.c`, right['main.c']])));
  await warmUp(
    await folders('101-8 - Student One - Feb 3', '102-8 - Student Two - Feb 3', '104-8 - Student Four - Feb 3'),
  );
  await grade(await folders('7-9 - Owls - Student Two - Mar 4'));
  expect(await table()).toEqual(['100 95 3 0', '100 100 3 0', '100 100 1 2', ' 100 3 0']);
}, 120_000);

it('finds the term wherever --out put it, and asks where there are two', async () => {
  const { course, run, grade, command, warmUp, table } = await term();
  await warmUp(await handedIn('02-03T10'), '--out', 'first');
  await grade(await handedIn('03-04T10'), '--out', 'fall/doubling');
  expect(await table()).toEqual(['100 95 3 0']);
  await warmUp(await handedIn('02-01T10'), '--out', 'trial');
  expect((await run('export', '--out', 'fall/doubling')).said).toContain('Late days hang on an earlier assignment');
  expect((await command('term')).stderr).toContain('Say which counts, with --from');
  await warmUp(await handedIn('02-02T10'), '--out', 'fall/warm-up');
  expect(await table('--from', 'fall/warm-up')).toEqual(['100 97.5 3 0']);
  expect(await exportTerm({ course, from: [join(course, 'fall/warm-up')] })).toMatchObject({
    assignments: ['warm-up', 'doubling'],
    students: 1,
  });
}, 120_000);

it('does not give late days afresh where an earlier assignment has other ids', async () => {
  const { run, grade, warmUp } = await term();
  await warmUp(await downloadZip('blackboard', [{ username: 'other', attempts: [{ files: right }] }]));
  await grade(await handedIn('03-04T10'));
  expect((await run('export')).said).toContain('Late days hang on an earlier assignment for 1 student');
}, 120_000);
