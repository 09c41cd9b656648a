import { expect, it } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { downloadZip, zipFile } from '../harness/testing/downloads.ts';
import { writeFiles } from '../harness/testing/system.ts';
import { automatic, flawed, right, week } from '../harness/testing/week.ts';

const exported = 'reports/doubling/export';
const once = (files, more = {}) => ({ attempts: [{ files, ...more }] });
const gradebook = (...rows) =>
  [
    'OrgDefinedId,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,Doubling Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line Indicator',
    ...rows.map(([id, last, grade = '']) => `#${id},${last},Student,7,${grade},#`),
    '',
  ].join('\r\n');

it.each([[[]], [['--roster', 'grades.csv']]])(
  'joins by name, and never by a number that is shared: %j',
  async (flags) => {
    const book = (...cells) => gradebook([102, 'One', cells[0]], ['007', 'Two', cells[1]], [101, 'Three', cells[2]]);
    const { run, grade, text, bytes } = await week(automatic, { 'grades.csv': book() });
    const attempts = [
      { at: '2026-03-01T09:15:00', files: flawed },
      { at: '2026-03-01T22:22:00', files: right },
    ];
    const students = [
      { name: 'Student One', attempts },
      { name: 'Student Two', ...once(flawed, { at: '2026-03-02T00:05:00' }) },
    ];
    expect((await grade(await downloadZip('brightspace', students), ...flags)).said).not.toContain(
      'belongs to no student',
    );
    await run('export', 'grades.csv', '--missing', 'zero');
    expect(await text(`${exported}/grades.csv`)).toBe(book(100, 72.5, 0));
    const names = [];
    for await (const { fileName } of (await fromBufferPromise(await bytes(`${exported}/feedback.zip`))).eachEntry())
      names.push(fileName);
    expect(names).toEqual([
      expect.stringMatching(/^101-4321 - Student One - .*\/doubling-report.html$/),
      '102-4321 - Student Two - Mar 2, 2026 1205 AM/doubling-report.html',
    ]);
  },
);

it('stops at two of one name, and at a near name, until the gradebook has their numbers', async () => {
  const { course, run, grade, text } = await week(automatic, {
    'grades.csv': gradebook([1, 'One'], [2, 'One'], [3, 'Three']),
  });
  const download = await zipFile({
    '101-9 - Student One - 1 March, 2026 915 PM - main.c': right['main.c'],
    '102-9 - Student One - 2 mars 2026 0005/main.c': right['main.c'],
    '103-9 - Stüdent Three - Mar 1, 2026 1200 PM/main.c': flawed['main.c'],
  });
  await grade(download);
  const { exitCode, said } = await run('export', 'grades.csv', '--missing', 'zero');
  expect(exitCode).toBe(2);
  expect(said).toMatch(/101 \(Student One\) fits lines 2 and 3.*after their last name.*103 .* like that on line 4/);
  await writeFiles(course, { 'grades.csv': gradebook([1, 'One'], [2, 'One 101'], [3, 'Three 103']) });
  await run('export', 'grades.csv', '--missing', 'zero');
  expect(await text(`${exported}/grades.csv`)).toBe(
    gradebook([1, 'One', 97.5], [2, 'One 101', 100], [3, 'Three 103', 75]),
  );
});

it('gives no zero to a student whose work may be there under another name', async () => {
  const book = (...cells) => gradebook([1, 'One', cells[0]], [2, 'Renamed', cells[1]]);
  const { run, grade, text } = await week(automatic, { 'grades.csv': book() });
  await grade(await downloadZip('brightspace', [{ name: 'Student One', ...once(right) }, once(right)]));
  expect((await run('export', 'grades.csv', '--missing', 'zero')).said).toContain('The work of 102 (Student 2) may be');
  expect(await text(`${exported}/grades.csv`)).toBe(book(100));
});

it('follows a student from the roster to the download, and asks for their extension to follow too', async () => {
  const book = (...cells) => gradebook(['a1', 'One', cells[0]], ['a2', 'Two', cells[1]]);
  const extension = (id) => ({ 'marks/doubling/extensions.yaml': `students: { ${id}: { days: 1 } }` });
  const { course, run, grade, grades, text } = await week(automatic, {
    'marks/roster.csv': book(),
    ...extension('a2'),
  });
  await grade(await downloadZip('brightspace', [{ name: 'Student One', ...once(right) }]));
  const late = await downloadZip('brightspace', [
    { id: 102, name: 'Student Two', ...once(right, { at: '2026-03-03T10:00:00' }) },
  ]);
  expect((await grade(late)).said).toContain('an extension for a2, whose id in this class is 102');
  await writeFiles(course, extension(102));
  await grade(late);
  expect(await grades()).toEqual(['101 graded 100', '102 graded 97.5']);
  await run('export', 'marks/roster.csv', '--missing', 'zero');
  expect(await text(`${exported}/roster.csv`)).toBe(book(100, 97.5));
});

it.each([
  ['the group', ['7-9 - Team 2026', '7-9 - Team 2026', '8-9 - Team One']],
  [
    'the group and a member',
    ['7-9 - Team 2026 - Student One', '7-9 - Team 2026 - Student Two', '8-9 - Team One - Student Four'],
  ],
  [
    'each member',
    ['102-9 - Team 2026 - Student One', '101-9 - Team 2026 - Student Two', '1-9 - Team One - Student Four'],
  ],
])("gives a group's grade to its members, from folders named for %s", async (_, [first, second, other]) => {
  const book = (...cells) =>
    gradebook(...['One', 'Two', 'Three', 'Four', 'Five'].map((last, n) => [n + 1, last, cells[n]]));
  const teams = ['Project Teams', 'Team 2026', 'Team 2026', 'Team One', 'Team One', 'Team Idle'];
  const withTeams = book().replace(/^.+/gm, (line) => line.replace(/(?=,Quiz|,7,)/, `,${teams.shift()}`));
  const { run, grade, text } = await week(automatic, { 'grades.csv': book(), 'teams.csv': withTeams });
  const download = await zipFile({
    [`${first} - Mar 1, 2026 915 AM/main.c`]: flawed['main.c'],
    [`${second} - Mar 2, 2026 915 AM/main.c`]: right['main.c'],
    [`${other} - Mar 1, 2026 915 AM/main.c`]: flawed['main.c'],
  });
  await grade(download);
  const refusal = { exitCode: 2, said: expect.stringMatching(/group membership/) };
  expect(await run('export', 'grades.csv', '--missing', 'zero')).toMatchObject(refusal);
  expect((await run('export', 'teams.csv', '--missing', 'zero')).said).toContain('--roster teams.csv');
  await grade(download, '--roster', 'teams.csv');
  await run('export', 'grades.csv', '--missing', 'zero');
  expect(await text(`${exported}/grades.csv`)).toBe(book(97.5, 97.5, 75, 75, 0));
  expect(await text(`${exported}/feedback/1.html`)).toContain('shared with 1 other student');
});
