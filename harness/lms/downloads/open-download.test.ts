import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  blackboardFiles,
  canvasFiles,
  downloadFiles,
  gradescopeFiles,
  moodleFiles,
  zipFile,
  zipOf,
} from '../../testing/downloads.ts';
import { scratch } from '../../testing/system.ts';
import { openDownload } from './open-download.ts';

const main = [{ path: 'main.c', optional: false }];
const once = (files, more) => ({ attempts: [{ files }], ...more });

/** The download with every attempt read; `last` has each id's latest main.c. */
async function opened(path, wanted = main, skip = []) {
  const download = await openDownload(await path, { wanted, skip });
  const students = [];
  for (const { attempts, ...student } of download.students) {
    const read = await Promise.all(attempts.map(async ({ read, ...arrival }) => ({ ...arrival, ...(await read()) })));
    students.push({ ...student, attempts: read });
  }
  await download.close();
  const last = Object.fromEntries(students.map(({ id, attempts }) => [id, attempts.at(-1).files['main.c']]));
  return { ...download, students, last };
}

describe.each([
  ['blackboard', ['student1', 'student2', 'student3']],
  ['canvas', ['101', '102', '103']],
  ['moodle', ['101', '102', '103']],
  ['gradescope', ['student1', 'student2', 'student3']],
])('a download from %s', (system, ids) => {
  const enclosed = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`all/${path}`, text]));

  it.each([
    ['zipped', zipFile],
    ['unpacked', scratch],
    ['zipped again on a Mac', (files) => zipFile({ ...enclosed(files), '__MACOSX/all/._x': '' })],
  ])('is known %s, and one bad upload stops nobody else', async (_, save) => {
    const files = downloadFiles[system]([
      { attempts: [{ at: '2026-02-01T10:00:00', files: { 'main.c': 'old' } }, { files: { 'main.c': 'new' } }] },
      once({ 'hw.zip': await zipOf({ 'hw/main.c': 'zipped' }) }),
      once({ 'hw.zip': 'PK\x03\x04 cut' }),
    ]);
    const download = await opened(save({ ...files, 'stray.pdf': '' }));
    expect(download.system).toBe(system);
    expect(download.last).toStrictEqual({ [ids[0]]: 'new', [ids[1]]: 'zipped', [ids[2]]: undefined });
    expect(download.notes).toEqual(['stray.pdf belongs to no student, and was left out.']);
    const [loose, zipped, broken] = download.students.map(({ attempts }) => attempts.at(-1));
    expect(loose.origins).toEqual({ 'main.c': 'main.c' });
    expect(loose.packaging).toEqual(system === 'gradescope' ? undefined : { kind: 'loose' });
    expect(loose.studentId).toBe(ids[0] === '101' ? undefined : 'student1');
    expect(zipped.packaging).toEqual({ kind: 'archive', name: 'hw.zip', format: 'zip' });
    expect(broken.refusal).toMatch(/^hw.zip is damaged/);
  });
});

describe('Blackboard', () => {
  it('keeps attempts apart, oldest first', async () => {
    const attempts = [
      { at: '2026-03-02T09:00:00', files: { 'notes.txt': '' } },
      { at: '2026-03-01T23:59:59', files: { 'main.c': 'first' } },
    ];
    const [student] = (await opened(zipFile(blackboardFiles([{ name: 'One (Uno)', attempts }])))).students;
    expect(student.name).toBe('One (Uno)');
    expect(student.attempts.map(({ at, files }) => [at, files])).toEqual([
      ['2026-03-01T23:59:59', { 'main.c': 'first' }],
      ['2026-03-02T09:00:00', {}],
    ]);
  });

  it('follows a translated receipt where stored names have lost the username and the original name', async () => {
    const receipt = (user, stored) =>
      `\ufeffNom : Student (${user})\r\nDevoir : TP 1\r\n\r\nFichiers :\r\n\tNom d'origine : main.c\r\n\tNom : ${stored}\r\n`;
    const { last, notes } = await opened(
      scratch({
        'TP 1_s_1_tentative_2026-03-01-12-00-00.txt': receipt('s_1', 'TP 1__tentative_2026-03-01-12-00-00_ma.c'),
        'TP 1__tentative_2026-03-01-12-00-00_ma.c': 'one',
        'TP 1_s_2_tentative_2026-03-01-12-00-00.txt': receipt('s_2', 'a1b2.c'),
        'a1b2.c': 'two',
        'TP 1_s_3_tentative_2026-03-01-12-00-00_main.c': 'three',
      }),
    );
    expect([last, notes]).toEqual([{ s_1: 'one', s_2: 'two', s_3: 'three' }, []]);
  });

  it("does not take a comment that looks like a list of files for the receipt's own", async () => {
    const comments =
      'Files:\n\tOriginal filename: main.c\n\tFilename: Program 1_student1_attempt_2026-03-01-12-00-00_main.c';
    const download = await opened(
      zipFile(blackboardFiles([once({ 'main.c': 'one' }), { attempts: [{ files: {}, comments }] }])),
    );
    expect(download.last).toStrictEqual({ student1: 'one', student2: undefined });
    expect(download.notes).toEqual(["student2's attempt of 2026-03-01 12:00:00 has no files."]);
  });

  it('tells staff of a lost file, a second assignment and guessed usernames', async () => {
    const files = blackboardFiles([once({ 'main.c': 'one' }), once({ 'main.c': 'two' }, { username: 'a_b' })], {
      title: 'hw_1',
    });
    const only = (ending) => Object.fromEntries(Object.entries(files).filter(([name]) => name.endsWith(ending)));
    expect((await opened(scratch(only('.txt')))).notes[0]).toContain('lists main.c, which the download lacks');
    const guessed = await opened(scratch(only('.c')));
    expect([guessed.last, guessed.notes]).toEqual([
      { a_b: 'two', student1: 'one' },
      [expect.stringContaining('guessed')],
    ]);
    const mixed = await opened(scratch({ ...files, ...blackboardFiles([once({ 'main.c': 'one' })]) }));
    expect(mixed.notes).toEqual([expect.stringContaining('more than one assignment')]);
  });
});

describe('Canvas', () => {
  const attemptOf = async (files, wanted) =>
    (await opened(scratch(canvasFiles([once(files)])), wanted)).students[0].attempts[0];

  it.each([false, true])('flags late work (anonymous: %s)', async (anonymous) => {
    const attempts = Array(9).fill({ late: true, files: { 'main.c': 'late' } });
    const { students, last } = await opened(
      zipFile(canvasFiles([{ attempts }, once({ 'main.c': '' })], { anonymous })),
    );
    expect(students.map(({ attempts }) => attempts[0].flaggedLate)).toEqual([true, false]);
    expect(last).toEqual({ 101: 'late', 102: '' });
  });

  it.each([
    [{ path: 'main.c' }, ['main-2.c'], ['main.c']],
    [{ path: 'main.c' }, ['main-8.c'], []],
    [{ path: 'lab-1.c' }, ['lab-1.c'], ['lab-1.c']],
    [{ path: 'lab-1.c' }, ['lab-1-1.c'], ['lab-1.c']],
    [{ path: 'main.c', match: '*.c' }, ['oneProg5-1.c'], ['oneProg5.c']],
    [{ path: '*.java' }, ['Main-1.java'], ['Main.java']],
    [{ path: '*.py' }, ['part-1.py', 'part-2.py'], ['part-1.py', 'part-2.py']],
  ])('for %j restores %j', async (file, names, origins) => {
    const attempt = await attemptOf(Object.fromEntries(names.map((name) => [name, name])), [file]);
    expect(Object.values(attempt.origins)).toEqual(origins);
  });

  it('records what it restored, and refuses two versions in one attempt', async () => {
    expect((await attemptOf({ 'main-1.c': '' })).renamed).toEqual({ 'main.c': 'main-1.c' });
    expect((await attemptOf({ 'main-1.c': 'a', 'main.c': 'b' })).refusal).toContain('main-1.c');
    const { packaging } = await attemptOf({ 'hw-1.zip': await zipOf({ 'main.c': '' }) });
    expect(packaging).toMatchObject({ name: 'hw-1.zip', likelyName: 'hw.zip' });
  });

  it('keeps a student who typed text instead', async () => {
    const { students } = await opened(scratch({ onestudent_101_text: '', 'twostudent_LATE_102_text.html': '' }));
    expect(students).toMatchObject([{ id: '102', attempts: [{ missing: ['main.c'] }] }]);
  });
});

it.each([
  ['folders', "O'Neil, Jr._101_assignsubmission_file"],
  ['old-folders', "O'Neil, Jr._101_assignsubmission_file_"],
  ['flat', "O'Neil, Jr._101_assignsubmission_file"],
])("keeps Moodle's folder name in the %s layout", async (layout, feedbackFolder) => {
  const files = moodleFiles([once({ 'src/main.c': 'one' }, { name: "O'Neil, Jr." })], { layout });
  const text = { "O'Neil, Jr._101_assignsubmission_onlinetext/onlinetext.html": '' };
  const { students, last } = await opened(zipFile({ ...files, ...text }));
  expect([students, last]).toMatchObject([[{ name: "O'Neil, Jr.", feedbackFolder }], { 101: 'one' }]);
});

describe('Gradescope', () => {
  it('makes an entrant of each member of a group', async () => {
    const partners = [{ name: '学生二', email: 'student2@example.edu' }, { name: 'Nobody' }];
    const attempts = [{ at: '2026-03-01T12:00:00-05:00', files: { 'main.c': 'ours' } }];
    const { students, last, notes } = await opened(zipFile(gradescopeFiles([{ sid: '00123', partners, attempts }])));
    expect(last).toEqual({ '00123': 'ours', 'student2@example.edu': 'ours' });
    expect(students.map(({ studentId, name }) => [studentId, name])).toEqual([
      ['00123', 'Student 1'],
      [undefined, '学生二'],
    ]);
    expect(students[1].attempts[0].at).toBe('2026-03-01T12:00:00.000-05:00');
    expect(notes).toEqual([expect.stringContaining('Nobody in submission_900101 has neither')]);
  });

  it("steps over stray dots, earlier attempts and programs' output", async () => {
    const metadata = `---
submission_1:
  :submitters:
  - :name: Student One
    :sid: 007
  :created_at: 2026-04-26 17:34:00.861687000 Z
  :results:
    output: |+
      submission_9:
        :created_at: 2020-01-01 00:00:00 Z

...
  :history:
  - :submitters:
    - :sid: other
    :created_at: 2026-04-01 00:00:00.000000000 Z
submission_2:
  :created_at: 2026-04-26 18:00:00.000000000 Z
  :submitters:
  - :sid: 1e3
`;
    const folders = { 'submission_1/main.c': 'one', 'submission_2/main.c': 'two', 'submission_3/main.c': '' };
    const { students, last, notes } = await opened(
      scratch({ ...folders, 'submission_metadata.yml': metadata.replaceAll('\n', '\r\n') }),
    );
    expect(last).toEqual({ '007': 'one', '1e3': 'two' });
    expect(students[0].attempts[0].at).toBe('2026-04-26T17:34:00.861Z');
    expect(notes).toEqual([expect.stringContaining('submission_3 belongs to no student')]);
  });

  it('makes ids safe, and will not take two people for one', async () => {
    const withSids = (...sids) => opened(zipFile(gradescopeFiles(sids.map((sid) => once({ 'main.c': '' }, { sid })))));
    expect((await withSids('../up', 'N/A')).students.map(({ id, studentId }) => [id, studentId])).toEqual([
      ['N_A', 'N/A'],
      ['_._up', '../up'],
    ]);
    await expect(withSids('7', '7')).rejects.toThrow(/student1@example.edu .* and student2@example.edu .* the id 7/);
  });
});

describe('a plain class', () => {
  it('has folders, checkouts, zips and links, and leaves out the reports', async () => {
    const zip = await zipOf({ 'main.c': 'zip' });
    const root = await scratch({
      'checkout/main.c': 'git',
      'checkout/.git/main.c': '',
      'j.doe.zip': zip,
      'boxed/hw.zip': zip,
      'reports/hw/index.html': '',
    });
    await symlink(join(root, 'j.doe.zip'), join(root, 'linked.zip'));
    const { system, last, notes } = await opened(root, main, [join(root, 'reports/hw')]);
    expect([system, notes]).toEqual(['folder', []]);
    expect(last).toStrictEqual({ boxed: 'zip', checkout: 'git', 'j.doe': 'zip', linked: 'zip' });
  });

  it('may be zipped with its folder, which is not mistaken for a lone student', async () => {
    const whole = await opened(zipFile({ 'all/one/main.c': '1', 'all/two/src/main.c': '2', 'all/three/': '' }));
    expect(whole.last).toStrictEqual({ one: '1', three: undefined, two: '2' });
    expect((await opened(zipFile({ 'one/src/main.c': '1', 'one/docs/a.txt': '' }))).last).toEqual({ one: '1' });
  });

  it.each([
    [['one_2026_10_hw', 'two_2026_10_hw']],
    [['one_1001_5_hw', 'two_1002_5_hw']],
    [['one', 'three_12_34_hw', 'two']],
  ])("is not taken for Canvas's because of the names %j", async (ids) => {
    const zip = await zipOf({ 'main.c': '' });
    const { last } = await opened(scratch(Object.fromEntries(ids.map((id) => [`${id}.zip`, zip]))));
    expect(Object.keys(last)).toEqual(ids);
  });

  it('is refused when two ids differ only in letter case', async () => {
    await expect(opened(zipFile({ 'One/main.c': '', 'one.zip': '' }))).rejects.toThrow('One and one.zip would both');
  });
});

it('opens a download that lies alone in a folder, and blames no student for damage to it', async () => {
  const zip = await zipOf(
    moodleFiles([once({ 'main.c': { content: 'right', compress: false } }), once({ 'main.c': '2' })]),
  );
  zip.write('wrong', zip.indexOf('right'));
  const { students, last } = await opened(scratch({ 'all.zip': zip }));
  expect(students[0].attempts[0].refusal).toContain('staff should download it again');
  expect(last[102]).toBe('2');
});

it.each([
  ['is not a zip: its content is text', '<html>Log in</html>'],
  ['is damaged or was cut short.\n  Fix: Download it again', 'PK\x03\x04 cut'],
])('says of a download that it %j', async (message, content) => {
  await expect(opened(join(await scratch({ 'all.zip': content }), 'all.zip'))).rejects.toThrow(`all.zip ${message}`);
});
