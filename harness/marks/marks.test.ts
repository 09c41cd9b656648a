import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assignmentOf } from '../testing/model.ts';
import { scratch } from '../testing/system.ts';
import { editReusableComments, editStudentMarks } from './edit-marks.ts';
import { loadMarks } from './load-marks.ts';

const assignment = assignmentOf(
  [{ id: 'a' }],
  [
    { id: 'runs', points: 80, cases: ['a'] },
    { id: 'style', points: 10, manual: true, needs: { criteria: ['runs'], percent: 60 } },
    { id: 'comments', points: 10, manual: true },
  ],
  { files: [{ path: 'main.c' }] },
);
const file = 'marks/sample/students/007.yaml';
const load = async (files) => loadMarks(await scratch(files), assignment);

describe('reading marks', () => {
  it('takes a blank as pending, a zero as zero, and the signature from the top', async () => {
    const { students } = await load({
      [file]: '\ufeffby: Marker One\r\ndigest: 1234ABCD\r\nmarks:\r\n  style:\r\n  comments: 0\r\n',
    });
    expect(students.get('007').criteria).toEqual({ comments: { points: 0, by: 'Marker One', digest: '1234abcd' } });
  });

  it('joins reusable comments, extensions and patches', async () => {
    const { students } = await load({
      [file]:
        'by: M\ncomments: { use: magic, file: main.c, line: 3 }\npatch: { deduct: 5, why: a semicolon, digest: 1234abcd }\n',
      'marks/sample/comments.yaml': 'comments:\n  magic: { text: Name this number., deduct: 1.5 }\n',
      'marks/sample/extensions.yaml': 'students:\n  007: 2027-03-15\n  other: { days: 2 }\n',
      'marks/sample/patches/007/main.c': 'int main;',
    });
    expect(students.get('007')).toMatchObject({
      comments: [{ text: 'Name this number.', deduct: 1.5, line: 3 }],
      extension: { due: '2027-03-15T23:59' },
      patch: { deduct: 5, files: { 'main.c': 'int main;' } },
    });
    expect(students.get('other').extension).toEqual({ days: 2 });
  });

  it.each([
    ['by: M\nmarks:\n  style: 11\n', /007.yaml:3:3: 11 is out of range for "style"\.\s+Fix: Give from 0 to 10/],
    ['by: M\nmarks:\n  style: -1\n', /-1 is out of range/],
    ['by: M\nmarks:\n  style: 7,5\n', /"7,5" is not a number/],
    ['by: M\nmarks:\n  stlye: 1\n', /Did you mean "style"/],
    ['marks:\n  style: 1\n', /does not say who/],
    ['by: M\nmarks:\n  runs: 70\n', /has no reason/],
    ['by: M\nrules:\n  deadline: { verdict: passed }\n', /no rule "deadline"/],
    ['by: M\ngates:\n  runs: { open: true, why: w }\n', /no criterion with "needs"/],
    ['by: M\nadjustments: { id: x, points: -500, why: w }\n', /out of range/],
    ['by: M\nadjustments: { id: x, why: w }\n', /either "points" or "forfeit"/],
    ['by: M\ncomments: { use: magic }\n', /no reusable comment/],
    ['by: M\npatch: { deduct: 1, why: w }\n', /has no files/],
    ['by: M\npatch: { deduct: 1, why: w }\n', /does not say which submission/],
    ['handedIn: 2027-02-30 10:00\n', /not a date and time/],
    ['formatVersion: 2\n', /Upgrade gradecase/],
  ])('refuses %j', async (text, message) => {
    await expect(load({ [file]: text })).rejects.toThrow(message);
  });

  it.each([
    ['marks/sample/007.yaml', /Rename it to marks\/sample\/students\/007.yaml/],
    ['marks/sample/students/007.yml', /Rename it to marks\/sample\/students\/007.yaml/],
    ['marks/sample/extension.yaml', /Rename it to marks\/sample\/extensions.yaml/],
    ['marks/sample/patches/007/main.c', /no deduction is recorded/],
  ])('does not pass over %s', async (path, message) => {
    await expect(load({ [path]: 'by: M\n' })).rejects.toThrow(message);
  });
});

it('refuses an extension that would shorten the time', async () => {
  const policy = { timeZone: 'America/Chicago', deadline: { due: '2027-03-14T23:59' } };
  const course = await scratch({ 'marks/sample/extensions.yaml': 'students:\n  a: 2027-03-14\n  b: 2026-03-20\n' });
  expect(() => loadMarks(course, { ...assignment, policy })).toThrow(
    /^[^\n]*yaml:3:3: This extension ends before[^\n]*\n[^\n]*$/,
  );
});

describe('editing marks', () => {
  const mark = (key, points) => ({ section: 'marks', key, value: { points, by: 'Marker Two' } });

  it('keeps what was written by hand, and loses no edit made at the same time', async () => {
    const course = await scratch({
      [file]: '# Seen in the lab\nby: M\nmarks:\n  style: # to do\ncomments: { text: First }\n',
    });
    const notes = Array.from({ length: 8 }, (_, n) => ({ list: 'comments', value: { text: `Note ${n}` } }));
    const edits = [mark('style', 7.5), mark('comments', 0), ...notes];
    await Promise.all(edits.map((edit) => editStudentMarks(course, assignment, '007', () => [edit])));
    const { criteria, comments } = loadMarks(course, assignment).students.get('007');
    expect([criteria.style.points, criteria.comments.points, comments.length]).toEqual([7.5, 0, 9]);
    expect(await readFile(join(course, file), 'utf8')).toContain('# Seen in the lab');
  });

  it('changes nothing when an edit is out of range', async () => {
    const course = await scratch({ [file]: 'by: M\nmarks: { style: 1 }\n' });
    await expect(editStudentMarks(course, assignment, '007', () => [mark('style', 11)])).rejects.toThrow(
      /007.yaml: 11 is out/,
    );
    expect(await readFile(join(course, file), 'utf8')).toBe('by: M\nmarks: { style: 1 }\n');
  });

  it("edits a reusable comment while some student's file is faulty", async () => {
    const course = await scratch({ [file]: 'marks: { style: 99 }\n' });
    await editReusableComments(course, assignment, () => [
      { section: 'comments', key: 'one', value: { text: 'Hello' } },
    ]);
    expect(await readFile(join(course, 'marks/sample/comments.yaml'), 'utf8')).toContain('Hello');
  });

  it('gives back any text as it was typed', async () => {
    const course = await scratch({});
    const piece = fc.constantFrom(...'#:-"\'{}[],&*!|>%@` \nab1é李', ' #', ': ', '\n#### ', 'null');
    const texts = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join('').trim() || 'x');
    const property = fc.asyncProperty(texts, async (text) => {
      await editReusableComments(course, assignment, () => [{ section: 'comments', key: 'one', value: { text } }]);
      expect(loadMarks(course, assignment).comments.one.text).toBe(text);
    });
    await fc.assert(property, { seed: 9, numRuns: 60 });
  });
});
