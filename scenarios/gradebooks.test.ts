import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gradecase } from '../harness/testing/course.ts';
import { downloadZip, zipOf } from '../harness/testing/downloads.ts';
import { writeFiles } from '../harness/testing/system.ts';
import { automatic, echoing, flawed, right, week } from '../harness/testing/week.ts';

const exported = 'reports/doubling/export';
const once = (files, more = {}) => ({ attempts: [{ files, ...more }] });

it('goes from Blackboard to its gradebook: attempts, lateness, two boxes and a corrupt zip', async () => {
  const gradebook = (grades) =>
    Buffer.from(
      [
        '\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\t"Quiz [Total Pts: 10 Score] |111"\t"Doubling [Total Pts: 100 Score] |222"',
        ...grades.map(
          (grade, n) => `"学生, Jr."\t"Student"\t"student${n + 1}"\t"0012${n}"\t""\t"Yes"\t"7.00"\t"${grade}"`,
        ),
        '',
      ].join('\r\n'),
      'utf16le',
    );
  const waiting = 'Needs Grading';
  const downloaded = gradebook([waiting, waiting, waiting, '', '', waiting]);
  const { course, run, grade, bytes, text, grades, rows } = await week(automatic, { 'gc.xls': downloaded });
  const download = await downloadZip('blackboard', [
    {
      attempts: [
        { at: '2026-02-27T10:00:00', files: echoing },
        { files: { 'hw.zip': await zipOf({ 'hw/Main.c': right['main.c'] }) } },
      ],
    },
    once(flawed, { at: '2026-03-02T08:00:00' }),
    once({ 'hw.zip': (await zipOf(right)).subarray(0, 60) }),
    { username: 'visitor', name: 'Visiting Student', ...once({ 'notes.txt': 'none' }) },
  ]);
  const second = await downloadZip('blackboard', [once(echoing), { username: 'student4', ...once(echoing) }]);
  const flags = [download, '--second-box', second, '--roster', 'gc.xls'];

  const before = await readdir(course);
  const preview = await gradecase(['grade', 'doubling', ...flags, '--dry-run', '--cache-dir', 'cache'], {
    cwd: course,
    env: { PATH: '' },
  });
  expect(preview.exitCode).toBe(0);
  expect(await readdir(course)).toEqual(before);
  const sections = preview.stdout
    .split('\n\n')
    .map((each) => each.replace(/\s+/g, ' ').replace(/ \(Student 学生, Jr.\)/g, ''));
  expect(sections).toEqual(
    expect.arrayContaining([
      'Matched to the roster (4) student1, student2, student3, student4',
      'On the roster, and handed in nothing (2) student5, student6',
      'Not matched to the roster (1) visitor (Visiting Student)',
      'Late (1) - student2: 1 day',
      'Several attempts (1) - student1: Attempt 2 of 2 counts: it is the latest.',
      'In both boxes, so graded on the first (1) student1',
      'Files renamed (1) - student1: Main.c is taken as main.c',
      'Files not found (1) - visitor (Visiting Student): main.c',
      expect.stringMatching(/^Uploads refused \(1\) - student3: .*hw\.zip/),
    ]),
  );

  const graded = await grade(...flags);
  expect(graded.said).toContain('student1: Work was handed in to both boxes');
  expect(await grades()).toEqual([
    ...['student1 graded 100', 'student2 graded 72.5', 'student3 refused 0', 'student4 graded 0'],
    ...['student5 missing 0', 'student6 missing 0', 'visitor graded 0'],
  ]);
  expect((await rows('reports/doubling/grades.csv'))[4].name).toBe('Student 学生, Jr.');

  const { said } = await run('export', 'gc.xls', '--missing', 'zero');
  expect(await bytes(`${exported}/gc.xls`)).toEqual(gradebook([100, 72.5, 0, 0, 0, waiting]));
  expect(await bytes('gc.xls')).toEqual(downloaded);
  expect(said).toContain('Handed in nothing, and given 0: student5.');
  expect(said).toContain('download again: student6.');
  expect(said).toContain('no row for them: visitor.');
  expect(said).toContain('Refused, and so given 0: student3.');
  expect(await text('reports/doubling/students/student4/result.json')).toContain('73519');
  expect(await text(`${exported}/feedback/student4.html`)).toBe(
    await text('reports/doubling/students/student4/report.html'),
  );
  expect(await text(`${exported}/feedback/student4.html`)).not.toContain('73519');
  expect((await run('export', 'gc.xls', '--to', '.')).said).toContain('would replace gc.xls itself');
  expect(await bytes('gc.xls')).toEqual(downloaded);
});

it('goes from Canvas to its gradebook: another maximum, an excused student and a late mark', async () => {
  const gradebook = (one, two) =>
    [
      '\ufeffStudent;ID;SIS User ID;SIS Login ID;Section;Quiz (77);HW 3: Doubling (78);Current Score',
      ';;;;;;Manual Posting;',
      '    Points Possible;;;;;5,00;10,00;(read only)',
      `One, Student;101;00121;student1;A;4,50;${one};90,00`,
      `Two, Student;102;00122;student2;A;;${two};`,
      'Three, Student;103;00123;student3;A;;EX;',
      'Four, Student;104;00124;student4;A;;;',
      'Student, Test;999;;0a1b2c;A;;;',
    ].join('\n');
  const { course, run, grade, text, grades } = await week(automatic, { 'marks/roster.csv': gradebook('3,00', '') });
  await grade(
    await downloadZip('canvas', [
      { attempts: [{ files: flawed }, { files: right }] },
      once(flawed, { late: true }),
      once(right),
    ]),
  );
  expect(await grades()).toEqual(['101 graded 100', '102 graded 75', '103 graded 100', '104 missing 0']);

  expect((await run('export', 'marks/roster.csv')).said).toContain('--column "HW 3: Doubling"');
  const stopped = await run('export', 'marks/roster.csv', '--column', '78', '--scale');
  expect([stopped.exitCode, existsSync(join(course, exported))]).toEqual([2, false]);
  expect(stopped.said).toMatch(/calls the work late.* 102\..*handedIn.*late: lms/);
  await writeFiles(course, { 'marks/doubling/students/102.yaml': 'handedIn: 2026-03-03 10:00' });
  expect((await run('export', 'marks/roster.csv', '--column', '78')).said).toMatch(
    /out of 10,00 .* out of 100.* --scale/,
  );
  const { said } = await run('export', 'marks/roster.csv', '--column', '78', '--scale');
  expect(await text(`${exported}/roster.csv`)).toBe(gradebook('10', '7'));
  expect(said).toContain('Handed in nothing, and left blank (--missing zero gives them 0): 104.');
  expect(said).toContain('Replaced: 101 (3,00 → 10).');
  expect(said).toMatch(/Charged for lateness: 102\. .* Canvas will charge them AGAIN/);
});

it('goes from Moodle to its worksheet and its feedback zip, joining a second box by name', async () => {
  const worksheet = (...cells) =>
    [
      '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"',
      ...cells.map(
        ([grade, comment], n) =>
          `"Participant ${101 + n}","Student ${n + 1}",student${n + 1}@example.edu,-,${grade},100.00,Yes,${n < 2 ? '2026-03-01 10:00' : '-'},-,${comment}`,
      ),
      '',
    ].join('\n');
  const { course, run, grade, text, bytes, grades } = await week(automatic, {
    'marks/doubling/roster.csv': worksheet(['', ''], ['', ''], ['', '"Mine, by hand"'], ['', '']),
    'marks/doubling/students/101.yaml': 'by: Marker One\nadjustments: [{ id: extra, points: 5, why: "<b>Neat</b>" }]',
  });
  const second = await downloadZip('moodle', [{ id: 703, name: 'Student 3', ...once(right) }]);
  await grade(await downloadZip('moodle', [once(right), once(echoing)]), '--second-box', second);
  expect(await grades()).toEqual(['101 graded 105', '102 graded 0', '103 graded 100', '104 missing 0']);

  // The first box's worksheet does not say when work came to the second.
  expect((await run('export', 'marks/doubling/roster.csv')).said).toContain('no time of handing in for 1 student: 103');
  await writeFiles(course, { 'marks/doubling/students/103.yaml': 'handedIn: 2026-03-01 10:00' });
  expect((await run('export', 'marks/doubling/roster.csv')).said).toMatch(/Moodle will SKIP .* 101 \(105\)/);
  await run('export', 'marks/doubling/roster.csv', '--cap');
  expect(await text(`${exported}/roster.csv`)).toBe(
    worksheet(
      [100, '"105 of 100 points. +5: &#60;b&#62;Neat&#60;/b&#62;. Your report has the details."'],
      [0, '0 of 100 points. all: 0 of 100. Your report has the details.'],
      [100, '"Mine, by hand"'],
      ['', ''],
    ),
  );
  const { fromBufferPromise } = await import('yauzl');
  const names = [];
  for await (const { fileName } of (await fromBufferPromise(await bytes(`${exported}/feedback.zip`))).eachEntry())
    names.push(fileName);
  expect(names).toEqual([1, 2, 3].map((n) => `Student ${n}_10${n}_assignsubmission_file/doubling-report.html`));
});

it('goes from Gradescope to a plain CSV, or to a gradebook matched by id or e-mail', async () => {
  const gradebook = (one, two, three, id = '00123') =>
    `Student,ID,SIS User ID,SIS Login ID,Section,Doubling (5)\r\nPoints Possible,,,,,100\r\nOne,1,${id},one,A,${one}\r\nTwo,2,,STUDENT2@example.edu,A,${two}\r\nThree,3,00125,three,A,${three}\r\n`;
  const { course, run, grade, text, rows } = await week(automatic, { 'canvas.csv': gradebook('', '', '') });
  const partners = [{ name: '=Student 3', sid: '00125', email: 'student3@example.edu' }];
  await grade(
    await downloadZip('gradescope', [
      { sid: '00123', partners, ...once(right) },
      { sid: null, ...once(flawed, { at: '2026-03-03T01:00:00' }) },
    ]),
  );

  await run('export');
  expect((await rows(`${exported}/doubling.csv`)).map(({ id, name, grade }) => [id, name, grade])).toEqual([
    ['00123', 'Student 1', '100'],
    ['00125', "'=Student 3", '100'],
    ['student2@example.edu', 'Student 2', '70'],
  ]);
  await run('export', 'canvas.csv');
  expect(await text(`${exported}/canvas.csv`)).toBe(gradebook(100, 70, 100));

  await writeFiles(course, { 'saved.csv': gradebook('', '', '', '123') });
  const refused = await run('export', 'saved.csv', '--missing', 'zero');
  expect([refused.exitCode, existsSync(join(course, exported, 'saved.csv'))]).toEqual([2, false]);
  expect(refused.said).toContain('drops leading zeros');
  await run('export', 'saved.csv', '--missing', 'zero', '--unfinished', 'skip');
  expect(await text(`${exported}/saved.csv`)).toBe(gradebook('', 70, 100, '123'));
});

it("puts before staff the work that Moodle's worksheet calls late", async () => {
  const { grade } = await week(automatic, {
    'marks/roster.csv':
      'Identifier,Full name,Status,Grade\nParticipant 101,Student 1,Submitted for grading - 2 days late,\n',
  });
  expect((await grade(await downloadZip('moodle', [once(right)]))).said).toContain('The LMS calls it late');
});
