import { appendFile, cp, readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { checked, gradecase, repository } from '../harness/testing/course.ts';
import { scratch } from '../harness/testing/system.ts';

// Version 0.1.0 wrote this course. It stands for those that people have kept, so never record or grade it again:
// when a test here fails, mend the code that reads it.
const stored = join(repository, 'scenarios/stored/format-1');
const students = ['absent', 'late-with-global', 'patched', 'right', 'unmarked', 'wrong-total'];

const grades = [
  'id,status,earned,automatic,pending,max,totals,pairs,source,style,extra',
  'absent,missing,0,80,0,100,0,0,0,0,0',
  'late-with-global,graded,65,80,20,100,50,20,0,,0',
  'patched,graded,90,80,0,100,50,20,10,16,0',
  'right,graded,102,80,0,100,50,20,10,19,3',
  'unmarked,graded,60,80,20,100,40,10,10,,0',
  'wrong-total,graded,43.5,80,0,100,10,15,10,12,0',
];

async function copyOfCourse() {
  const course = await scratch();
  await cp(stored, course, { recursive: true });
  const run = async (...args) => {
    const { exitCode, stdout, stderr } = await gradecase(args, { cwd: course });
    expect(exitCode, `${stdout}\n${stderr}`).toBe(0);
    return stdout;
  };
  const rows = async (path) => parse(await readFile(join(course, path)), { bom: true });
  const lines = async (path) => (await rows(path)).map((row) => row.join());
  return { course, run, rows, lines };
}

async function filesIn(course, path) {
  const folder = join(course, path);
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    await Promise.all(files.map(async (file) => [relative(folder, file), await readFile(file, 'utf8')])),
  );
}

const resultOf = async (course, id) =>
  JSON.parse(await readFile(join(course, 'reports/sum/students', id, 'result.json'), 'utf8'));

/** Results may gain keys, but must lose nothing that staff decided. */
async function expectNothingLost(course) {
  for (const id of students) {
    const { score, criteria, adjustments, comments = [], cases, rules } = await resultOf(stored, id);
    const verdicts = (all) => all.map(({ id, verdict }) => ({ id, verdict }));
    const result = await resultOf(course, id);
    expect({ comments: [], ...result }, id).toMatchObject({
      score,
      criteria,
      adjustments,
      comments,
      cases: verdicts(cases),
      rules: verdicts(rules),
    });
    expect(await changedMarks(course, id), id).toEqual([]);
  }
  for (const path of ['marks', 'cases', 'reports/sum/history/1']) {
    expect(await filesIn(course, path)).toEqual(await filesIn(stored, path));
  }
}

const changedMarks = async (course, id) =>
  (await resultOf(course, id)).attention.filter(({ kind }) => kind === 'changed');

it('exports the stored grades without grading again', async () => {
  const { course, run, rows, lines } = await copyOfCourse();
  await run('export', 'sum', '--unfinished', 'so-far');
  const row = (id, grade, feedback) => [id, '', '', grade, `${feedback} Your report has the details.`];
  expect(await rows('reports/sum/export/sum.csv')).toEqual([
    ['id', 'name', 'email', 'grade', 'feedback'],
    ['absent', '', '', '', ''],
    row(
      'late-with-global',
      '65',
      '65 of 80 automatic points; 20 are marked by staff. No globals: 0 of 10. -5: 1 day late.',
    ),
    row('patched', '90', '90 of 100 points. Style: 16 of 20. -6: staff corrected main.c: A semicolon was missing.'),
    row('right', '102', '102 of 100 points. Style: 19 of 20. Extra: 3 of 5.'),
    row(
      'unmarked',
      '60',
      '60 of 80 automatic points; 20 are marked by staff. Totals: 40 of 50. Older tests: 10 of 20.',
    ),
    row(
      'wrong-total',
      '43.5',
      '43.5 of 100 points. Totals: 10 of 50. Older tests: 15 of 20. Style: 12 of 20. ' +
        '-1: Give this variable a longer name. -2.5: As agreed at the meeting.',
    ),
  ]);
  const feedback = await filesIn(course, 'reports/sum/export/feedback');
  expect(Object.keys(feedback).sort()).toEqual(students.slice(1).map((id) => `${id}.html`));
  expect(feedback['wrong-total.html']).toContain('This forgets the earlier numbers.');
  expect(await lines('reports/sum/grades.csv')).toEqual(grades);
  await expectNothingLost(course);
});

it('exports a sheet with the same keys, and imports the stored one', async () => {
  const { run, lines } = await copyOfCourse();
  await run('sheet', 'export', 'sum', '--to', 'fresh');
  expect(await lines('fresh/sheet.csv')).toEqual([
    'id,name,marker,criterion,title,max,points,why,key',
    'late-with-global,,,style,Style,20,,,v1-11f546a35757-420b62dc6a83',
    'unmarked,,,style,Style,20,,,v1-5ead9603a8c4-8395e316e4c7',
  ]);
  await run('sheet', 'import', 'sum');
  expect(await lines('reports/sum/grades.csv')).toEqual(
    grades.with(2, 'late-with-global,graded,79,80,0,100,50,20,0,14,0'),
  );
});

it.each([
  ['reusing what it can', []],
  ['running everything', ['--no-cache']],
])('regrades to the same scores, %s, and keeps marks, comments and history', async (_, flags) => {
  const { course, run, lines } = await copyOfCourse();
  expect(await run('grade', 'sum', '--runner', 'direct', ...flags)).not.toMatch(/\d students? moved/);
  expect(await lines('reports/sum/grades.csv')).toEqual(grades);
  await expectNothingLost(course);
  const moves = Object.entries(await filesIn(course, 'reports/sum/history'))
    .filter(([path]) => path.endsWith('moves.json') && path !== '1/moves.json')
    .flatMap(([, text]) => JSON.parse(text).moves);
  expect(moves).toEqual([]);
});

it('still tells from a stored digest that marked work has changed', async () => {
  const { course, run } = await copyOfCourse();
  await appendFile(join(course, 'submissions/sum/right/main.c'), '/* Handed in again. */\n');
  await run('grade', 'sum', '--runner', 'direct', '--student', 'right');
  expect(await changedMarks(course, 'right')).not.toEqual([]);
});

it.each([
  ['sum', 'pairs/01 pairs/02 random/sum-1 random/sum-2 totals/positive totals/viewed totals/negative'],
  ['count', 'words/no-last-newline words/written'],
])('checks %s against its transcripts without recording again', async (assignment, ids) => {
  const { course } = await copyOfCourse();
  const args = [assignment, `submissions/${assignment}/right`, '--runner', 'direct', '--as', 'staff'];
  const { verdicts } = await checked(args, { cwd: course });
  expect(verdicts).toEqual(Object.fromEntries(ids.split(' ').map((id) => [id, 'passed'])));
});
