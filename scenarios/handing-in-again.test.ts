// A mark belongs to the work that it was given for.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { exportGrades, grade } from '../harness/index.ts';
import { exportSheets } from '../harness/sheets/export-sheets.ts';
import { importSheets } from '../harness/sheets/import-sheets.ts';
import { axeFindings, lacksBrowser, openPage } from '../harness/testing/browser.ts';
import { doubling, gradecase } from '../harness/testing/course.ts';
import { cacheDir, inShell, lab } from '../harness/testing/lab.ts';
import { gradedCourse, marksOf, regrade, startReview } from '../harness/testing/review.ts';
import { lacks, writeFiles } from '../harness/testing/system.ts';

/** A student who was given these marks, and has handed in again. */
async function markedAndReplaced(marks, more = {}) {
  const rubric = [
    { id: 'all', points: 90, cases: '**' },
    { id: 'style', points: 10, manual: true },
  ];
  const options = await lab({ ...inShell, rubric }, [{ output: 'ok' }], { '/submissions/lab/one/main.sh': 'echo no' });
  const { course } = options;
  const graded = async () => (await grade('lab', undefined, { course, cacheDir, runner: 'direct' })).results[0];
  const mark = (digest, text = marks) =>
    writeFiles(course, { 'marks/lab/students/one.yaml': `by: Marker One\ndigest: ${digest}\n${text}` });
  await mark((await graded()).provenance.submissionDigest);
  await writeFiles(course, { ...more, 'submissions/lab/one/main.sh': 'echo ok' });
  const digest = (await graded()).provenance.submissionDigest.slice(0, 12);
  const exported = (unfinished) => exportGrades('lab', undefined, { ...options, unfinished });
  const points = async () => (await readFile((await exported()).gradebook, 'utf8')).match(/^one,,,([\d.]*)/m)[1];
  return { options, course, graded, mark, digest, exported, points };
}

it('exports no old override, even so far, until the marks file keeps it', async () => {
  const { mark, digest, exported, points } = await markedAndReplaced(
    'marks: { all: { points: 45, why: Close. }, style: 8 }',
  );
  await expect(exported()).rejects.toThrow(`one (digest: ${digest})`);
  for (const unfinished of ['skip', 'so-far']) expect((await exported(unfinished)).written).toEqual([]);
  await mark(digest);
  expect(await points()).toBe('53');
});

it('counts nothing that was decided of the old work, in grades.csv or the report', async () => {
  const { course, graded, mark, digest } =
    await markedAndReplaced(`marks: { all: { points: 45, why: Close. }, style: 8 }
adjustments: [{ id: slip, points: -3, why: A slip. }]
comments: [{ text: Untidy., deduct: 2 }]`);
  const read = (path) => readFile(join(course, 'reports/lab', path), 'utf8');
  expect(await graded()).toMatchObject({ score: { pending: 100 }, adjustments: [], comments: [{ text: 'Untidy.' }] });
  expect(await read('grades.csv')).toMatch(/^one,graded,,90,100,100,,\s*$/m);
  expect(await read('students/one/report.html')).toContain('This score is not final');
  expect(await read('students/one/report.html')).not.toMatch(/Close\.|A slip/);
  await mark(digest);
  await graded();
  expect(await read('grades.csv')).toContain('one,graded,48,90,0,100,45,8');
});

it.each([8, 9])('takes %i from a new sheet, and nothing from one without keys', async (given) => {
  const { options, course, exported, points } = await markedAndReplaced('marks: { style: 8 }');
  await writeFiles(course, { 'marks/lab/sheets/old.csv': 'id,criterion,points,marker\none,style,8,Marker One\n' });
  expect((await importSheets('lab', [], options)).pending).toEqual(['one']);
  await expect(exported()).rejects.toThrow('has changed since it was marked');
  await rm(join(course, 'marks/lab/sheets/old.csv'));
  const sheet = await readFile((await exportSheets('lab', options)).sheets[0].path, 'utf8');
  expect(sheet).toMatch(/,v1-[\w-]+,8,/);
  await writeFiles(course, { 'marks/lab/sheets/sheet.csv': sheet.replace(',10,,', `,10,${given},`) });
  await expect(exportSheets('lab', options)).rejects.toThrow('not imported');
  expect(await importSheets('lab', [], { ...options, by: 'Marker Two' })).toMatchObject({ imported: 1, pending: [] });
  expect(await points()).toBe(String(90 + given));
});

it.each(['kept', 'dropped'])('exports nothing under an old patch until it is %s', async (how) => {
  const { course, graded, mark, digest, exported, points } = await markedAndReplaced(
    'patch: { deduct: 5, why: A typo. }',
    { 'marks/lab/patches/one/main.sh': 'echo ok # mended' },
  );
  await expect(exported()).rejects.toThrow('To keep the patch');
  expect((await exported('so-far')).written).toEqual([]);
  if (how === 'dropped') await rm(join(course, 'marks/lab/patches'), { recursive: true });
  await mark(digest, `marks: { style: 8 }\n${how === 'kept' ? 'patch: { deduct: 5, why: A typo. }' : ''}`);
  await graded();
  expect(await points()).toBe(how === 'kept' ? '93' : '98');
});

it.skipIf(lacksBrowser() || lacks('gcc'))('shows what changed, and moves comments, in the browser', async () => {
  const course = await gradedCourse();
  const handIn = async (folder, start) => {
    await rm(join(course, 'uploads/student1'), { recursive: true });
    await writeFiles(course, { [`uploads/student1/${folder}/main.c`]: `${start}\n${doubling.solution()}` });
    await regrade(course);
  };
  await handIn('first', '// stays\n// withdrawn by Student One');
  await writeFiles(course, {
    'marks/doubling/students/student1.yaml': `by: Marker Two
marks: { all: { points: 70, why: As agreed. }, style: 10, layout: 5 }
comments: [{ file: first/main.c, line: 1, text: Follows. }, { file: first/main.c, line: 2, text: Adrift. }]`,
  });
  await handIn('second', '// new\n// newer\n// stays');
  const report = () => readFile(join(course, 'reports/doubling/students/student1/report.html'), 'utf8');
  const exported = () => gradecase(['export', 'doubling', '--unfinished', 'so-far'], { cwd: course });
  const gradebook = () => exported().then(() => readFile(join(course, 'reports/doubling/export/doubling.csv'), 'utf8'));
  expect(await gradebook()).toContain('student1,Student One,,,');
  expect(await report()).not.toContain('withdrawn');

  const server = await startReview(course);
  const { page, problems } = await openPage(server.address);
  onTestFinished(() => page.context().close());
  const sees = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  await sees('h1', 'Student One');
  await sees('#progress', '0 of 3 marked');
  await sees('#changes del', 'withdrawn by Student One');
  await sees('#changes ins', 'newer');
  await sees('#line-3 .remark', 'Follows.');
  await sees('aside .item', /Adrift.*unplaced/);
  expect(await page.locator('#source .remark').count()).toBe(1);
  expect(await axeFindings(page)).toEqual([]);

  await page
    .locator('#line-3')
    .getByRole('button', { name: /^Remove/ })
    .click();
  await page.locator('#line-3 .remark').waitFor({ state: 'detached' });
  await page.keyboard.press('z');
  await sees('#line-3 .remark', 'Follows.');
  await page.keyboard.press('h');
  await sees('#changes del', 'withdrawn by ‹hidden›');
  await page.keyboard.press('v');
  await sees('#progress', '1 of 3 marked');
  await page.locator('#changes').waitFor({ state: 'detached' });
  await sees('#line-3 .remark', 'Follows.');
  await sees('aside .item', /Adrift.*unplaced/);
  expect(problems).toEqual([]);
  await server.stop();

  expect(await marksOf(course, 'student1')).toContain('second/main.c');
  expect(await gradebook()).toContain('student1,Student One,,85,');
  expect(await report()).toMatch(/earlier upload.*Adrift[\s\S]*second\/main.c[\s\S]*stays.*\n.*Follows/);
});
