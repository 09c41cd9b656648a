import { expect, it } from 'vitest';
import { downloadZip } from '../harness/testing/downloads.ts';
import { writeFiles } from '../harness/testing/system.ts';
import { automatic, flawed, right, week } from '../harness/testing/week.ts';

const exported = 'reports/doubling/export';
const once = (files, more = {}) => ({ attempts: [{ files, ...more }] });
const english =
  'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)';
const german =
  'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)';
const worksheet = (header, ...rows) => {
  const [who, max] = header === german ? ['Teilnehmer/in', '"100,00"'] : ['Participant ', '100.00'];
  const line = ([time, status = ''], n) => `${who}${101 + n},Student ${n + 1},"${status}",,${max},Yes,"${time}",-`;
  return [header, ...rows.map(line)].join('\n');
};

it("charges from Moodle's worksheet when only export has it, and a regrade keeps the charge", async () => {
  const extended = 'Zur Bewertung abgegeben - Verlängertes Abgabeende bis: Dienstag, 3. März 2026, 12:00';
  const { run, grade, grades, rows, text } = await week(automatic, {
    'sheet.csv': worksheet(
      german,
      ['Sonntag, 1. März 2026, 23:59'],
      ['Dienstag, 3. März 2026, 00:00'],
      ['Dienstag, 3. März 2026, 11:00', extended],
      ['Montag, 9. März 2026, 11:00'],
    ),
  });
  const download = await downloadZip('moodle', Array(4).fill(once(right)));
  expect((await grade(download)).said).toContain('Lateness is not charged yet for 4 students');
  expect(await run('export')).toMatchObject({
    exitCode: 2,
    said: expect.stringMatching(/no time of handing in for 4 students: 101, 102, 103, 104.*worksheet.*handedIn/),
  });
  const expected = ['101 graded 100', '102 graded 95', '103 graded 100', '104 refused 0'];
  for (let round = 0; round < 2; round++) {
    await run('export', 'sheet.csv');
    expect((await rows(`${exported}/sheet.csv`)).map((row) => row.Bewertung)).toEqual(['100', '95', '100', '0']);
    expect(await text('reports/doubling/students/102/report.html')).toContain('2 days late');
    expect(await grades()).toEqual(expected);
    await grade(download);
    expect(await grades()).toEqual(expected);
  }
});

it('charges once from a worksheet given twice, and stops at a doubtful time or at newer work', async () => {
  const late = ['Monday, 2 March 2026, 12:00 AM', 'Submitted for grading - 1 min late'];
  const { course, run, grade, grades, rows } = await week(automatic, {
    'marks/roster.csv': worksheet(english, late, ['02/03/2026 10:00'], ['Sunday, 1 March 2026, 12:00 PM']),
    'fresh.csv': worksheet(english, late, ['02/03/2026 10:00'], ['Tuesday, 3 March 2026, 12:00 PM']),
  });
  await grade(await downloadZip('moodle', Array(3).fill(once(right))));
  expect((await grades())[0]).toBe('101 graded 97.5');
  const { exitCode, said } = await run('export', 'fresh.csv');
  expect(exitCode).toBe(2);
  expect(said).toMatch(/"02\/03\/2026 10:00".* 1 student: 102\..*later than that which was graded for 1 student: 103/);
  const cells = async () => (await rows(`${exported}/fresh.csv`)).map((row) => row.Grade);
  await run('export', 'fresh.csv', '--unfinished', 'so-far');
  expect(await cells()).toEqual(['97.5', '', '']);
  await writeFiles(course, {
    'marks/doubling/students/102.yaml': 'handedIn: 2026-03-02 10:00',
    'marks/doubling/students/103.yaml': 'handedIn: 2026-03-01 12:00',
  });
  await run('export', 'fresh.csv');
  expect(await cells()).toEqual(['97.5', '97.5', '100']);
});

it('does not date a new upload by the time that staff gave for the one before', async () => {
  const file = 'marks/doubling/students/101.yaml';
  const { course, run, grade, rows } = await week(automatic, { [file]: 'handedIn: 2026-03-01 10:00\n' });
  const upload = (files, at) => downloadZip('blackboard', [{ username: '101', ...once(files, { at }) }]);
  const exportedGrade = async () => {
    await run('export');
    return (await rows(`${exported}/doubling.csv`))[0].grade;
  };
  await grade(await upload(flawed, '2026-03-02T10:00:00'));
  expect(await exportedGrade()).toBe('75');

  await grade(await upload(right, '2026-03-03T10:00:00'));
  const { exitCode, said } = await run('export');
  expect([exitCode, said]).toEqual([2, expect.stringMatching(/changed since it was marked.*101.*handedIn/)]);
  await writeFiles(course, { [file]: `digest: ${/[0-9a-f]{12}/.exec(said)[0]}\nhandedIn: 2026-03-01 10:00\n` });
  expect(await exportedGrade()).toBe('100');
  await writeFiles(course, { [file]: 'formatVersion: 1\n' });
  expect(await exportedGrade()).toBe('95');
});

const canvas = 'Student,ID,Section,Doubling (5)\nPoints Possible,,,100\n"One, Student",101,A,\n';

it('charges nothing where Canvas applies its own late policy', async () => {
  const { run, grade, text } = await week(automatic.replace(/late: {.*?}/, 'late: lms'), { 'canvas.csv': canvas });
  await grade(await downloadZip('canvas', [once(flawed, { late: true })]));
  await run('export', 'canvas.csv');
  expect(await text(`${exported}/canvas.csv`)).toBe(canvas.replace('A,\n', 'A,75\n'));
});

it("says before grading that Canvas's anonymous download cannot fill its gradebook, and what can be done", async () => {
  const { run, grade, rows } = await week(automatic, { 'canvas.csv': canvas });
  const download = await downloadZip('canvas', [{ id: 'aB3xZ', ...once(right) }], { anonymous: true });
  const advice = /is anonymous.*turn off anonymous grading/;
  expect((await grade(download, '--dry-run')).said).toMatch(advice);
  expect((await grade(download)).said).toMatch(advice);
  expect(await run('export', 'canvas.csv')).toMatchObject({ exitCode: 2, said: expect.stringMatching(advice) });
  await run('export');
  expect(await rows(`${exported}/doubling.csv`)).toMatchObject([{ id: 'aB3xZ', grade: '100' }]);
});

it.each(['blackboard', 'canvas', 'moodle'])(
  'asks when work came that joins a class from %s by e-mail',
  async (system) => {
    const { course, run, grade, rows } = await week(automatic, {
      'mail/102/main.c': right['main.c'],
      'marks/doubling/students/101.yaml': 'handedIn: 2026-03-01 10:00',
    });
    await grade(await downloadZip(system, [{ username: '101', ...once(right) }]));
    await grade('mail');
    expect((await run('export')).said).toContain('no time of handing in for 1 student: 102.');
    await writeFiles(course, { 'marks/doubling/students/102.yaml': 'handedIn: 2026-03-03 10:00' });
    await run('export');
    expect((await rows(`${exported}/doubling.csv`)).map(({ grade }) => grade)).toEqual(['100', '95']);
  },
);

it.each([
  ['Status', 'Entwurf (nicht abgegeben) - 2 Stunden zu spät', 'Zur Bewertung abgegeben'],
  ['Statut', 'Brouillon (non remis)', 'Remis pour évaluation - Noté (une fois)'],
  ['狀態', '草稿（尚未繳交）', '已經繳交等待評分'],
  ['Egoera', 'Zirriborroa (bidali gabea)', 'Kalifikatzeko bidalia'],
])('holds back a draft under "%s", and gives no zero for work that the download lacks', async (title, draft, done) => {
  const time = '2026-03-01 10:00';
  const sheet = worksheet(german, [time, draft], [time, done], [time, done]).replace('Status', title);
  const { course, run, grade, rows, text } = await week(automatic, { 'sheet.csv': sheet });
  await grade(await downloadZip('moodle', [once(right), once(right)]));
  expect((await run('export', 'sheet.csv')).said).toContain('101 waits for staff. The LMS has this work as a draft');
  const cells = async (...flags) => {
    await run('export', 'sheet.csv', '--missing', 'zero', ...flags);
    return (await rows(`${exported}/sheet.csv`)).map((row) => row.Bewertung);
  };
  expect(await cells('--unfinished', 'skip')).toEqual(['', '100', '']);
  expect(await text('reports/doubling/index.html')).toContain('Waiting for staff');
  await writeFiles(course, { 'marks/doubling/students/101.yaml': 'attempt: 1' });
  expect(await cells()).toEqual(['100', '100', '']);
});

it('reads a translated worksheet that a spreadsheet has saved again', async () => {
  const lines = [
    '識別碼,全名,狀態,成績,最高成績,可以更改成績,最後修改（繳交）,最後修改（成績）,',
    '參與者101,Student 1,已經繳交等待評分,,100,是,2026年03月3日(二) 10:00,-,',
    '參與者102,Student 2,草稿（尚未繳交）,,100,是,2026年03月1日(日) 10:00,-,',
    'Total,,,,,,,,',
  ];
  const { run, grade, rows } = await week(automatic, { 'sheet.csv': lines.join('\r\n') });
  await grade(await downloadZip('moodle', [once(right), once(right)]));
  expect((await run('export', 'sheet.csv', '--unfinished', 'skip')).said).toContain('102 waits for staff');
  expect((await rows(`${exported}/sheet.csv`)).map((row) => row.成績)).toEqual(['95', '', '']);
});
