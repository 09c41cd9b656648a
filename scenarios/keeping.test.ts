// What must be neither lost nor given away between one run and the next.
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundle, exportGrades, grade } from '../harness/index.ts';
import { gradecase } from '../harness/testing/course.ts';
import { cacheDir, inShell, lab } from '../harness/testing/lab.ts';
import { readMarkdown } from '../harness/testing/readers.ts';
import { scratch, writeFiles } from '../harness/testing/system.ts';

const work = (script) => ({ '/submissions/lab/one/main.sh': script });
const graded = ({ course }) => grade('lab', undefined, { course, cacheDir, runner: 'direct' });
const report = ({ course }, path) => join(course, 'reports/lab', path);

describe('hidden cases', () => {
  const released = { ...inShell, timeZone: 'UTC', hiddenCases: { show: 'verdict', release: '2001-02-01 09:00' } };
  const deadline = (late) => ({ deadline: { due: '2001-01-01 23:59', late } });

  it.each([
    ['nobody can hand in', deadline({ points: 5 }), '', true],
    ['an extension is open', deadline('refuse'), 'other: 2999-01-01', false],
    ['the deadline is still to come', { deadline: { due: '2999-01-01', late: { points: 5 } } }, '', false],
  ])('after their release, where %s', async (_, policy, extension, isShown) => {
    const files = { ...work('cat'), '/marks/lab/extensions.yaml': `students: { ${extension} }` };
    const course = await lab(
      { ...released, ...policy },
      [{ hidden: true, input: 'SECRET', output: 'x', typing: 'at-once' }],
      files,
    );
    const { notes } = await graded(course);
    expect((await readFile(report(course, 'students/one/report.html'), 'utf8')).includes('SECRET')).toBe(isShown);
    expect(notes.join().includes('Hidden cases stay hidden until')).toBe(!isShown);
    expect(JSON.stringify(await course.check({ 'main.sh': 'cat' })).includes('SECRET')).toBe(isShown);
  });

  it('stay out of a bundle, though they lie in starter/', async () => {
    const files = {
      'starter/main.sh': '',
      'starter/p/1.in': 'SECRET',
      'starter/p/1.out': 'SECRET',
      'open.yaml': 'cases: { id: a, output: x }',
    };
    const out = await scratch();
    await bundle('lab', {
      course: (
        await lab(
          { ...inShell, provided: 'starter/*/*.txt' },
          { hidden: true, pairs: 'starter/p' },
          { ...files, 'starter/p/a.txt': '' },
        )
      ).course,
      out,
    });
    expect(
      (await readdir(out, { recursive: true })).filter((path) => /\.(in|out|txt)$/.test(path) && !path.startsWith('.')),
    ).toEqual(expect.toSatisfy((paths) => paths.length === 2 && paths.every((path) => path.endsWith('p/a.txt'))));
    const named = await lab(inShell, [{ hidden: true, output: { file: 'starter/p/1.out' } }], files);
    await expect(bundle('lab', { course: named.course, out: await scratch() })).rejects.toThrow(
      "hidden case's input or output",
    );
  });
});

it.each([
  ['cut short', (text) => text.slice(0, 40), 'is damaged'],
  ['of a newer version', (text) => text.replace('"formatVersion": 1', '"formatVersion": 2'), 'newer gradecase'],
])('writes nothing where class.json is %s, and keeps the history once it is deleted', async (_, spoil, message) => {
  const course = await lab(inShell, [{ output: 'ok' }], work('echo ok'));
  const handIn = (script) => writeFiles(course.course, work(script));
  await graded(course);
  await handIn('echo no');
  await graded(course);
  const record = report(course, 'class.json');
  await writeFile(record, spoil(await readFile(record, 'utf8')));
  await handIn('echo ok');
  await expect(graded(course)).rejects.toThrow(message);
  await expect(exportGrades('lab', undefined, course)).rejects.toThrow(message);
  const earnedIn = async (path) => JSON.parse(await readFile(report(course, path))).score.earned;
  expect(await earnedIn('students/one/result.json')).toBe(0);
  await rm(record);
  await graded(course);
  expect([await earnedIn('history/1/students/one.json'), await earnedIn('history/2/students/one.json')]).toEqual([
    100, 0,
  ]);
});

it('notices new work under a mark with no digest, until the mark is changed', async () => {
  const rubric = [
    { id: 'all', points: 90, cases: '**' },
    { id: 'style', points: 10, manual: true },
  ];
  const course = await lab({ ...inShell, rubric }, [{ output: 'ok' }], work('echo ok'));
  const mark = (points) => ({ 'marks/lab/students/one.yaml': `by: Marker One\nmarks: { style: ${points} }` });
  const flagsAfter = async (files) => {
    await writeFiles(course.course, files);
    return (await graded(course)).results[0].attention.map(({ kind }) => kind);
  };
  await graded(course);
  expect(await flagsAfter({ ...mark(8), ...work('echo ok # again') })).toEqual(['changed']);
  expect(await flagsAfter({})).toEqual(['changed']);
  await expect(exportGrades('lab', undefined, course)).rejects.toThrow('The work has changed since it was marked');
  expect(await flagsAfter(mark(9))).toEqual([]);
  expect(await flagsAfter(work('echo ok # once more'))).toEqual(['changed']);
});

it.each(['  one:', '  one: ""', '  one: { due: }', '  one: { why: Illness }'])(
  'refuses the empty extension `%s`',
  async (entry) => {
    const files = { ...work(''), '/marks/lab/extensions.yaml': `students:\n  other: { days: 1 }\n${entry}\n` };
    await expect(graded(await lab(inShell, [{ output: 'ok' }], files))).rejects.toThrow('extensions.yaml:3');
  },
);

it('gives a bonus its own part of the score, and never rounds up to the most there is', async () => {
  const rubric = (points) => [
    { id: 'main', points, cases: ['t/c0', 't/c1'] },
    { id: 'extra', points: 10, cases: 't/c0', bonus: true },
    ...(points < 100 ? [{ id: 'style', points: 100 - points, manual: true }] : []),
  ];
  const cases = (weight) => [{ output: 'ok', weight }, { output: 'no' }];
  const { course } = await lab({ ...inShell, rubric: rubric(90) }, cases(17), work('echo ok'));
  const { stdout } = await gradecase(['check', 'lab', 'submissions/lab/one'], { cwd: course });
  expect(stdout.replace(/\s+/g, ' ')).toContain(
    '95 points: 85 of 90 automatic points, and a bonus of 10; 10 are marked by staff.',
  );
  expect(
    (await (await lab({ ...inShell, rubric: rubric(100) }, cases(99_999))).check({ 'main.sh': 'echo ok' })).earned,
  ).toBe(109.99);
});

it.each(['a`b', '``` x', '`*a*` and `'])('keeps %s as text in Markdown', async (text) => {
  const { course } = await lab(inShell, [{ output: 'the word' }], work(`echo '${text}'`));
  const { stdout } = await gradecase(['check', 'lab', 'submissions/lab/one', '--format', 'markdown'], { cwd: course });
  const headline = stdout.split('\n').find((line) => line.includes('the word') && line.includes(text));
  const code = new (await import('markdown-it')).default()
    .parseInline(headline)[0]
    .children.filter(({ type }) => type === 'code_inline');
  expect(code.map(({ content }) => content).sort()).toEqual([text, 'the word'].sort());
  expect(readMarkdown(stdout).inlines).not.toContain('em_open');
});
