import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFiles } from '../harness/testing/system.ts';
import { automatic, echoing, flawed, right, week, withStyle } from '../harness/testing/week.ts';

const folders = (work) =>
  Object.fromEntries(Object.entries(work).map(([id, files]) => [`submissions/doubling/${id}/main.c`, files['main.c']]));
const sheets = 'marks/doubling/sheets';

/** As a German spreadsheet would save it: sorted, with its columns moved, and ids taken for numbers. */
const resaved = (rows, points) =>
  ['Marks for week 3;;;;', 'Points;KEY;id;Marker;criterion']
    .concat(
      rows
        .toReversed()
        .map(({ id, key, marker, criterion }) => [points[id], key, Number(id) || id, marker, criterion].join(';')),
    )
    .join('\r\n');

it('marks in sheets, never overwrites a mark, and keeps reports, feedback and gradebook alike', async () => {
  const { course, run, grade, text, rows, grades } = await week(
    withStyle,
    folders({ '007': right, b: flawed, c: right, d: right }),
  );
  await grade();
  const early = await run('export');
  expect([early.exitCode, early.said]).toEqual([2, expect.stringContaining('Marks are pending for 4 students')]);

  const markers = ['--marker', 'Marker One', '--marker', 'Marker Two'];
  await run('sheet export', ...markers);
  const [one, two] = [await rows(`${sheets}/marker-one.csv`), await rows(`${sheets}/marker-two.csv`)];
  expect([one.length, two.length]).toEqual([2, 2]);
  expect(await text('reports/doubling/work/b/main.c')).toBe(flawed['main.c']);
  const fill = (points) =>
    writeFiles(course, {
      [`${sheets}/marker-one.csv`]: resaved(one, points),
      [`${sheets}/marker-two.csv`]: resaved(two, points),
    });

  await fill({ '007': '17,5', b: 21 });
  expect((await run('sheet import')).said).toContain('21 is out of range for "style"');
  expect(existsSync(join(course, 'marks/doubling/students/007.yaml'))).toBe(false);
  await fill({ '007': '17,5', b: 10 });
  expect((await run('sheet export', ...markers)).said).toContain('marks that are not imported');
  expect((await run('sheet import')).said).toContain('Imported 2 marks. Marks are still pending for 2 students: c, d.');
  expect(await grades()).toEqual(['007 graded 97.5', 'b graded 70', 'c graded 80', 'd graded 80']);
  const marked = await text('marks/doubling/students/007.yaml');

  await writeFiles(course, folders({ b: right, d: flawed }));
  const regraded = await grade();
  expect(regraded.said).toMatch(
    /2 students moved .* 80 → 60: d .* 70 → 80: b .* b: The submission has changed since staff decided: style/,
  );
  await fill({ '007': '17,5', b: 11, c: 5, d: 20 });
  await writeFiles(course, { [`${sheets}/extra.csv`]: 'id,criterion,points\nc,style,6\n' });
  const { exitCode, said } = await run('sheet import', '--by', 'Marker Three');
  expect(exitCode).toBe(1);
  expect(said).toContain('Imported 0 marks; 1 was there already; 3 in conflict were NOT taken.');
  for (const conflict of [
    'already has 10 from Marker',
    'c has 6 for style here, and 5 at',
    'has changed since the sheet',
  ]) {
    expect(said).toContain(conflict);
  }
  expect(await text('marks/doubling/students/007.yaml')).toBe(marked);

  await writeFiles(course, { 'marks/doubling/students/c.yaml': 'by: Marker One\nmarks: { style: 13.25 }' });
  await run('export', '--unfinished', 'skip');
  expect((await rows('reports/doubling/export/doubling.csv')).map(({ grade }) => grade)).toEqual([
    '97.5',
    '',
    '93.25',
    '',
  ]);
  expect(await grades()).toContain('c graded 93.25');
  expect(await text('reports/doubling/export/feedback/c.html')).toContain('93.25');
  expect(existsSync(join(course, 'reports/doubling/export/feedback/d.html'))).toBe(false);

  // What `export` brought up to date is exactly what `grade` would have written.
  const written = () =>
    Promise.all(
      ['grades.csv', 'index.html', 'class.json', 'students/c/report.html', 'students/c/result.json'].map((file) =>
        text(`reports/doubling/${file}`),
      ),
    );
  const before = await written();
  await grade();
  expect(await written()).toEqual(before);
});

it('regrades one student on a patched copy, and exports nothing that is out of date or ungraded', async () => {
  const gradebook = (a, b) => `NetID;Name;Grade\na;Student One;${a}\nb;Student Two;${b}\n`;
  const { course, run, grade, text, grades } = await week(automatic, {
    ...folders({ a: flawed, b: flawed }),
    'book.csv': gradebook('', ''),
  });
  const exportAll = () => run('export', 'book.csv', '--missing', 'zero', '--unfinished', 'so-far');
  const filled = () => text('reports/doubling/export/book.csv');
  await grade('--student', 'a');
  expect((await run('export', 'book.csv')).said).toContain('there is no result for 1 student');
  await exportAll();
  expect(await filled()).toBe(gradebook(75, ''));

  await grade();
  const { submissionDigest } = JSON.parse(await text('reports/doubling/students/a/result.json')).provenance;
  await writeFiles(course, {
    'marks/doubling/patches/a/main.c': right['main.c'],
    'marks/doubling/students/a.yaml': `by: Marker One\npatch: { deduct: 4.5, why: One wrong test., digest: ${submissionDigest} }`,
  });
  expect((await run('export', 'book.csv')).said).toMatch(
    /out of date \(its patch has changed\).* gradecase grade doubling submissions\/doubling /,
  );
  expect((await grade('--student', 'a')).said).toMatch(/75 → 95.5: a - the patch changed/);
  expect(await grades()).toEqual(['a graded 95.5', 'b graded 75']);
  expect(await text('reports/doubling/history/2/grades.csv')).toContain('a,graded,75');

  const failed = JSON.parse(await text('reports/doubling/students/b/result.json'));
  Object.assign(failed, { status: 'ungraded', cases: [], rules: [], score: { ...failed.score, earned: null } });
  await writeFiles(course, { 'reports/doubling/students/b/result.json': JSON.stringify(failed) });
  expect((await exportAll()).said).toContain('Left out. The grader failed for 1 student: b.');
  expect(await filled()).toBe(gradebook('95,5', ''));

  await writeFiles(course, folders({ a: echoing }));
  expect((await grade()).said).toContain('changed since staff patched it');
  expect(await grades()).toEqual(['a graded ', 'b graded 75']);
});

it('keeps the second box in a regrade, and names marks that match nobody', async () => {
  const { course, run, grade, grades } = await week(automatic, {
    ...folders({ a: right }),
    'box/b/main.c': right['main.c'],
    'again/a/main.c': right['main.c'],
  });
  const extend = (id) => writeFiles(course, { 'marks/doubling/extensions.yaml': `students: { ${id}: { days: 1 } }` });
  await grade('--second-box', 'box');
  expect((await grade('--student', 'b')).said).toContain('As in the last run: --second-box');
  expect(await grades()).toEqual(['a graded 100', 'b graded 100']);
  expect((await grade('again')).said).toContain('Give --second-box again, or --no-second-box');

  await extend('A');
  expect((await run('export')).said).toContain('for A, whose id is written a');
  await extend('nobody');
  expect((await run('export')).said).toContain('for nobody, who is not in this class');
  expect((await grade('again', '--out', 'box/b/main.c')).exitCode).toBe(2);
  await grade('again', '--no-second-box');
  expect(await grades()).toEqual(['a graded 100']);
});
