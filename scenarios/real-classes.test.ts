import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { grade as gradeClass } from '../harness/class/grade.ts';
import { exportGrades } from '../harness/export/export.ts';
import { doubling } from '../harness/testing/course.ts';
import { downloadZip, zipFile } from '../harness/testing/downloads.ts';
import { writeFiles } from '../harness/testing/system.ts';
import { echoing, flawed, right, week, withStyle } from '../harness/testing/week.ts';

const plain = doubling.assignment;
const exported = 'reports/doubling/export';
const marks = 'marks/doubling/students';
const once = (files, more = {}) => ({ ...more, attempts: [{ files }] });
const readme = { 'README.md': 'Forgot this.' };
const worksheet = (...rows) =>
  `Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission)\n${rows
    .map(
      ([id, group = '', status = 'Submitted for grading']) =>
        `Participant ${id},Student ${id},${status},${group},,100,${status === 'No submission' ? '-' : '2026-03-01 10:00'}\n`,
    )
    .join('')}`;
const canvasBook = (...ids) =>
  `Student,ID,Section,Doubling (7)\nPoints Possible,,,100\n${ids.map((id) => `"${id - 100}, Student",${id},A,\n`).join('')}`;

it('adds a section and a straggler to the class, and drops nobody until told to', async () => {
  const { run, grade, grades, rows } = await week(plain, {
    'book.csv': canvasBook(101, 102, 103, 104),
    'late/103/main.c': right['main.c'],
  });
  const first = await downloadZip('canvas', [once(right)]);
  await grade(first);
  await rm(first);
  const second = await downloadZip('canvas', [once(flawed, { id: 102, name: 'Student 2' })]);
  expect((await grade(second)).said).toContain('Kept from earlier downloads: 1 student (101)');
  await grade('late');
  await run('export', 'book.csv', '--missing', 'zero');
  expect((await rows(`${exported}/book.csv`)).slice(1).map((row) => row['Doubling (7)'])).toEqual([
    '100',
    '75',
    '100',
    '0',
  ]);
  expect((await grade(await downloadZip('moodle', [once(right)]))).said).toContain('Add --replace');
  await grade(second, '--drop', '101');
  expect(await grades()).toEqual(['102 graded 75', '103 graded 100']);
  await grade(second, '--replace');
  expect(await grades()).toEqual(['102 graded 75']);
});

it("gives a Moodle group's grade to its members, and never to the student who has its number", async () => {
  const sheet = worksheet(
    [1, 'Team A'],
    [2, 'Team A'],
    [3, 'Team B'],
    [4, 'Default group'],
    [5, 'Team C', 'No submission'],
  );
  const { course, run, grade, rows, text } = await week(withStyle, { 'sheet.csv': sheet });
  const download = await zipFile({
    'Team A_3_assignsubmission_file/main.c': right['main.c'],
    'Team B_5_assignsubmission_file/main.c': flawed['main.c'],
    'Default group_assignsubmission_file/main.c': echoing['main.c'],
  });
  await grade(download);
  expect((await run('export', 'sheet.csv', '--unfinished', 'so-far')).said).toContain('--roster sheet.csv');
  await grade(download, '--roster', 'sheet.csv');
  await run('sheet export');
  expect((await rows('marks/doubling/sheets/sheet.csv')).length).toBe(3);
  const style = (points, more = '') => `by: TA\nmarks: { style: ${points} }\n${more}`;
  await writeFiles(course, {
    [`${marks}/1.yaml`]: style(12),
    [`${marks}/2.yaml`]: style(15, 'adjustments: [{ id: absent, points: -10, why: Missed the demo. }]\n'),
    [`${marks}/3.yaml`]: style(20),
    [`${marks}/4.yaml`]: style(5),
  });
  expect((await run('export', 'sheet.csv')).said).toContain('different marks for style');
  await rm(join(course, marks, '1.yaml'));
  await run('export', 'sheet.csv', '--missing', 'zero');
  expect((await rows(`${exported}/sheet.csv`)).map(({ Grade }) => Grade)).toEqual(['95', '85', '80', '5', '0']);
  expect(await text('reports/doubling/students/1/report.html')).not.toContain('Missed the demo');
  expect(await text('reports/doubling/students/2/report.html')).toContain('Missed the demo');
  expect((await run('similar', download, '--roster', 'sheet.csv')).said).toContain('Taken as groups');
});

it('never zeroes the partners in a Canvas group, and grades them once a roster names them', async () => {
  const files = { 'book.csv': canvasBook(101, 102, 103), 'teams.csv': 'id,group\n101,Owls\n102,owls\n103,Bats\n' };
  const { run, grade, rows } = await week(plain, files);
  const cells = async () => (await rows(`${exported}/book.csv`)).slice(1).map((row) => row['Doubling (7)']);
  const download = await downloadZip('canvas', [once(flawed, { name: 'Owls' })]);
  await grade(download, '--roster', 'book.csv');
  expect((await run('export', 'book.csv', '--missing', 'zero')).said).toContain('left as they are: 102, 103');
  expect(await cells()).toEqual(['75', '', '']);
  await grade(download, '--roster', 'teams.csv');
  await run('export', 'book.csv', '--missing', 'zero');
  expect(await cells()).toEqual(['75', '75', '0']);
  await grade(await downloadZip('canvas', [once(right, { name: 'Owls' })]), '--roster', 'teams.csv');
  await run('export', 'book.csv', '--missing', 'zero');
  expect(await cells()).toEqual(['100', '100', '0']);
});

it('zeroes no partner in Canvas where most students work alone', async () => {
  const { run, grade } = await week(plain, { 'book.csv': canvasBook(101, 102, 103, 104, 105, 106) });
  await grade(
    await downloadZip(
      'canvas',
      [{ name: 'Owls' }, { name: 'Bats' }, {}, {}, {}].map((who) => once(right, who)),
    ),
  );
  expect((await run('export', 'book.csv', '--missing', 'zero')).said).toContain('left as they are: 106');
});

it("stops at a Moodle group that the worksheet lacks, whose number is a participant's", async () => {
  const { grade } = await week(plain, { 'marks/roster.csv': worksheet([1, 'Team A'], [2, 'Team C', 'No submission']) });
  const download = await zipFile({
    'Team A_9_assignsubmission_file/main.c': right['main.c'],
    'Team B_2_assignsubmission_file/main.c': right['main.c'],
  });
  expect(await grade(download)).toMatchObject({ exitCode: 2, said: expect.stringContaining('members of "Team B"') });
});

it('marks a Gradescope group once, adjusts one member, and does not pair it with itself', async () => {
  const partners = [{ name: 'Student 3', sid: 'student3', email: 'student3@example.edu' }];
  const { run, grade, rows } = await week(withStyle, {
    [`${marks}/student1.yaml`]: 'by: TA\nadjustments: [{ id: absent, points: -10, why: Missed the demo. }]\n',
    [`${marks}/student2.yaml`]: 'by: TA\nmarks: { style: 5 }\n',
    [`${marks}/student3.yaml`]: 'by: TA\nmarks: { style: 15 }\n',
  });
  const late = { partners, attempts: [{ files: right, at: '2026-03-02T10:00:00' }] };
  const download = await downloadZip('gradescope', [late, once(flawed)]);
  await grade(download);
  await run('export');
  expect((await rows(`${exported}/doubling.csv`)).map(({ grade }) => grade)).toEqual(['82.5', '65', '92.5']);
  expect((await run('similar', download)).said).toMatch(/Taken as groups.*student1.*student3/);
});

it("reads a group's name as it is typed, and makes no group of what a spreadsheet puts for none", async () => {
  const names = ['Team 1', 'team01', '２', '2.0', '#REF!', '#REF!', 'NaN', 'NaN'];
  const { grade, grades } = await week(plain, {
    'marks/doubling/roster.csv': `id,group\n${names.map((name, n) => `s${n},${name}\n`).join('')}`,
    ...Object.fromEntries([0, 2, 4, 6].map((n) => [`work/s${n}/main.c`, right['main.c']])),
  });
  await grade('work');
  expect((await grades()).filter((line) => line.includes('missing'))).toEqual(['s5 missing 0', 's7 missing 0']);
});

it("does not take the course's lab groups for teams", async () => {
  const { grade, grades } = await week(plain, {
    'marks/roster.csv': 'id,group\na,Lab 1\nb,Lab 1\nc,Lab 1\n',
    'work/a/main.c': right['main.c'],
    'work/b/main.c': flawed['main.c'],
  });
  await grade('work');
  expect(await grades()).toEqual(['a graded 100', 'b graded 75', 'c missing 0']);
});

it.each(['blackboard', 'canvas'])('holds back a last attempt with no source, from %s', async (system) => {
  const { course, run, grade, grades, text } = await week(plain);
  const id = system === 'canvas' ? '101' : 'student1';
  const attempts = [{ at: '2026-02-27T10:00:00', files: right }, { files: readme }];
  if (system === 'canvas') await grade(await downloadZip(system, [once(right)]));
  const download = await downloadZip(system, [{ attempts }]);
  await grade(download);
  expect((await grade(download)).said).toContain("Attempt 2 has none of the assignment's files, unlike attempt 1");
  expect(await text('reports/doubling/index.html')).toContain('Waiting for staff');
  expect((await run('export')).said).toContain(`${id} waits for staff`);
  await writeFiles(course, { [`${marks}/${id}.yaml`]: 'attempt: 1\n' });
  await grade(download);
  await grade(download);
  expect(await grades()).toEqual([`${id} graded 100`]);
  expect((await run('export')).exitCode).toBe(0);
});

it('holds back a draft, text and a link', async () => {
  const { course, run, grade } = await week(plain, { 'sheet.csv': worksheet([101, '', 'Draft (not submitted)']) });
  await grade(await downloadZip('moodle', [once(right, { name: 'Student 101' })]));
  expect((await run('export', 'sheet.csv')).said).toContain('101 waits for staff. The LMS has this work as a draft');
  await writeFiles(course, { [`${marks}/101.yaml`]: 'attempt: 1\n' });
  expect((await run('export', 'sheet.csv')).exitCode).toBe(0);
  await grade(
    await zipFile({ 'one_201_text.html': '<p>int main</p>', 'two_202_link.html': '<a>here</a>' }),
    '--replace',
  );
  expect((await run('export')).said).toMatch(/201 waits for staff. Text or a link.*202 waits/);
});

it('gives everybody their own grade, in whatever order the downloads come', async () => {
  const { course, rows } = await week(plain);
  const works = [
    [right, '100'],
    [flawed, '75'],
    [echoing, '0'],
  ];
  const handIn = fc.record({ team: fc.nat(3), download: fc.nat(2), work: fc.nat(2) });
  const classes = fc.record({
    system: fc.constantFrom('blackboard', 'gradescope', 'canvas', 'moodle', 'brightspace'),
    teams: fc.array(fc.nat(3), { minLength: 3, maxLength: 6 }),
    handIns: fc.array(handIn, { minLength: 3, maxLength: 5 }),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  });
  let runs = 0;
  const property = fc.asyncProperty(classes, async ({ system, teams, handIns, order }) => {
    const isTimed = system !== 'canvas' && system !== 'moodle';
    const idOf = (n) => (isTimed ? `student${n}` : `${101 + n}`);
    // Without times, nothing says which of two downloads is the later, so each team hands in once.
    const made = handIns
      .map((each, day) => ({ ...each, by: teams.indexOf(each.team), at: `2026-02-1${day}T10:00:00` }))
      .filter(({ by }) => by >= 0)
      .filter(
        (one, n, all) =>
          n === all.findIndex(({ team, download }) => team === one.team && (!isTimed || download === one.download)),
      );
    fc.pre(made.length > 0);
    const roster = join(course, 'teams.csv');
    await writeFiles(course, {
      'teams.csv': `id,name,group\n${teams.map((team, n) => `${idOf(n)},Student ${n},Team ${team}\n`).join('')}`,
    });
    const expected = teams.map((team) => works[made.findLast((each) => each.team === team)?.work]?.[1] ?? '');
    const tables = [];
    for (const sequence of [order, order.toReversed()]) {
      const options = {
        course,
        out: join(course, `out${++runs}`),
        roster,
        runner: 'direct',
        cacheDir: join(course, 'cache'),
      };
      for (const download of sequence) {
        const students = made
          .filter((each) => each.download === download)
          .map(({ by, at, work }) => ({
            id: 101 + by,
            name: `Student ${by}`,
            username: `student${by}`,
            attempts: [{ at, files: works[work][0] }],
          }));
        if (students.length > 0) await gradeClass('doubling', await downloadZip(system, students), options);
      }
      await exportGrades('doubling', roster, options);
      expect((await rows(`out${runs}/export/teams.csv`)).map(({ grade }) => grade)).toEqual(expected);
      tables.push((await rows(`out${runs}/grades.csv`)).map(({ id, status, earned }) => [id, status, earned]));
    }
    expect(tables[0]).toEqual(tables[1]);
  });
  await fc.assert(property, { seed: 19, numRuns: 20, endOnFailure: true });
});
