import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { assignmentFiles } from '../bundle/write-assignment.ts';
import { grade } from '../index.ts';
import { forAudience } from '../report/audience.ts';
import { renderHtml } from '../report/student/html.ts';
import { renderMarkdown } from '../report/student/markdown.ts';
import { cacheDir, inC, lab } from '../testing/lab.ts';
import { lacks, scratch } from '../testing/system.ts';

const repairs = { extraMain: 15, changedHeader: 18, missingInclude: 2, windowsOnly: 3 };
const header = 'class Box {\npublic:\n  int get();\nprivate:\n  int size;\n};\n';
const withHelper = header.replace('int size;', 'int size;\n  int seven();');
const right = '#include "box.h"\nint Box::get() { return 7; }\n';
const helped = '#include "box.h"\nint Box::seven() { return 7; }\nint Box::get() { return seven(); }\n';
const main = 'int main() {\n  return 0;\n}\n';

const boxLab = (more = {}, files = {}) =>
  lab(
    {
      files: 'box.cpp',
      provided: 'box.h',
      programs: { main: { cpp: { sources: ['box.cpp', 'driver.cpp'], flags: ['-Wall'] } } },
      rules: [
        { id: 'warnings', noWarnings: true, deduct: 5 },
        { id: 'methods', noExtraMethods: 'Box', deduct: 5 },
      ],
      repairs,
      ...more,
    },
    [{ input: '', output: '7\n' }],
    {
      'box.h': header,
      'driver.cpp': '#include <stdio.h>\n#include "box.h"\nint main() { printf("%d\\n", Box().get()); }\n',
      ...files,
    },
  );
const charges = ({ adjustments }) => Object.fromEntries(adjustments.map(({ id, points }) => [id, points]));

describe.each(['g++', 'clang++'])('with %s', (compiler) => {
  const skip = lacks(compiler);

  it.skipIf(skip)('makes all four repairs together, and charges each once', async () => {
    const source = `#include <conio.h>\n${helped.replace('return 7;', 'getch(); return INT_MAX % 10;')}${main}`;
    const work = { 'box.cpp': `\ufeff${source.replaceAll('\n', '\r\n')}`, 'box.h': withHelper };
    const result = await (await boxLab()).check(work, { compiler });
    expect(charges(result)).toEqual({
      'repair-extra-main': -15,
      'repair-changed-header': -18,
      'repair-missing-include': -2,
      'repair-windows-only': -3,
    });
    expect(result.earned).toBe(62);
  });

  it.skipIf(skip)("tells of the real error at the student's own line, and charges for no repair", async () => {
    const work = { 'box.cpp': '#include "box.h"\nint Box::get() { return INT_MAX; }\nint broken() { return nope; }\n' };
    const result = await (await boxLab({ rules: [] })).check(work, { compiler });
    expect(result.summaries[0]).toMatch(/line 3: `nope`/);
    expect(result.cases[0].explanation.notes.join()).toContain('<climits>');
    expect(result.adjustments).toEqual([]);
  });
});

it('shows the diff, and keeps the lines of later findings', async () => {
  const work = { 'box.cpp': `${main}${right}int idle() { int unused; return INT_MAX; }\n` };
  const result = await (await boxLab()).check(work);
  expect(result.rules.find(({ id }) => id === 'warnings').findings).toMatchObject([{ place: { line: 6 } }]);
  const visible = forAudience(result, 'student', { show: 'verdict' });
  const options = { rerun: () => '' };
  expect(renderMarkdown(visible, options)).toContain('-    1 | int main() {');
  expect(renderHtml(visible, options)).toContain('| #include &lt;climits&gt;');
});

it('leaves alone what builds, what is not declared, and what would be a guess', async () => {
  const [all, some] = [await boxLab({ rules: [] }), await boxLab({ rules: [], repairs: { windowsOnly: 0 } })];
  expect((await all.check({ 'box.cpp': right, 'box.h': withHelper })).earned).toBe(100);
  for (const [course, work, said] of [
    [some, { 'box.cpp': right + main }, /has a `main`/],
    [all, { 'box.cpp': helped, 'box.h': withHelper.replace('int size', 'long size') }, /line 2/],
    [all, { 'box.cpp': `#include <conio.h>\n${right.replace('7', 'getch()')}` }, /`getch` is used but not/],
    [all, { 'box.cpp': right.replace('7', 'round') }, /`round` is used but not/],
  ]) {
    const result = await course.check(work);
    expect([result.earned, result.adjustments, result.summaries[0]]).toEqual([0, [], expect.stringMatching(said)]);
  }
});

it('repairs C, and counts an include that windows.h brought in as the same mistake', async () => {
  const course = await lab({ ...inC, repairs }, [{ input: '', output: '7\n' }]);
  const source =
    '#include <stdio.h>\n#include <windows.h>\nint main(void) { if (1) Sleep(9); printf("%d\\n", INT_MAX % 10); }\n';
  expect(charges(await course.check({ 'main.c': source }))).toEqual({ 'repair-windows-only': -3 });
});

it('is no way round a forbidden header', async () => {
  const course = await boxLab({ rules: [{ id: 'by-hand', forbidInclude: 'climits', deduct: 30 }] });
  expect((await course.check({ 'box.cpp': right.replace('7', 'INT_MAX % 10') })).earned).toBe(68);
});

it('never takes more than it gains', async () => {
  const rubric = [
    { id: 'run', points: 10, cases: '**' },
    { id: 'quiet', points: 90, rules: 'warnings' },
  ];
  const result = await (await boxLab({ rubric, rules: [{ id: 'warnings', noWarnings: true }] })).check({
    'box.cpp': right + main,
  });
  expect([result.earned, charges(result)]).toEqual([90, { 'repair-extra-main': -10 }]);
});

it('lets staff waive the cost or refuse the repair, and lists the rest for them', async () => {
  const { course } = await boxLab(
    {},
    {
      '/marks/lab/students/waived.yaml': 'by: Staff\nrules: { repair-extra-main: { verdict: passed } }\n',
      '/marks/lab/students/refused.yaml': 'by: Staff\nrefuseRepairs: { why: You were warned. }\n',
    },
  );
  const ids = ['plain', 'waived', 'refused'];
  const uploads = await scratch(Object.fromEntries(ids.map((id) => [`${id}/box.cpp`, right + main])));
  await grade('lab', uploads, { course, cacheDir });
  const results = await Promise.all(
    ids.map(async (id) => JSON.parse(await readFile(join(course, 'reports/lab/students', id, 'result.json'), 'utf8'))),
  );
  expect(results.map(({ score }) => score.earned)).toEqual([85, 100, 0]);
  expect(results[2].notes.join()).toContain('You were warned.');
});

it('is carried by a bundle', async () => {
  const assignment = await loadAssignment((await boxLab()).course, 'lab');
  const files = Object.entries(assignmentFiles(assignment)).map(([path, text]) => [`cases/lab/${path}`, text]);
  const copy = await loadAssignment(await scratch(Object.fromEntries(files)), 'lab');
  expect([copy.repairs, copy.files]).toEqual([repairs, assignment.files]);
});
