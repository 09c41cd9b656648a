import { expect, it } from 'vitest';
import { digestOf } from '../model/digest.ts';
import { entryOf } from '../model/entry.ts';
import { noMarks } from '../model/marks.ts';
import { followLine, placedComments } from './comment-places.ts';
import { withReplacedWork } from './replaced-work.ts';

it.each([
  ['lines come before it', 'a|b|c', 'x|y|a|b|c', 2, 4],
  ['it is indented anew', 'a|b = 1|c', 'x|a|  b=1|c', 2, 3],
  ['it is moved', 'a|b|c|d', 'b|c|d|a', 1, 4],
  ['it has a twin', 'a|i++|b|i++', 'x|a|i++|b|i++', 4, 5],
  ['only its twin is left', 'a|i++|b|i++', 'a|b|i++', 2, undefined],
  ['it is rewritten', 'a|b|c', 'a|B|c', 2, undefined],
  ['it was past the end', 'a', 'a|b', 2, undefined],
])('follows a line, or gives it up, when %s', (_, before, after, line, now) => {
  expect(followLine(before.replaceAll('|', '\n'), after.replaceAll('|', '\n'), line)).toBe(now);
});

const upload = (folder, text, path = 'main.c') =>
  entryOf({ id: 'one', notes: [], files: { [path]: text }, origins: { [path]: `${folder}/${path}` } });
const first = upload('v1', 'a\nb\n');
const digest = digestOf(first.submission.files).slice(0, 8);
const marks = { ...noMarks, comments: [{ by: 'Marker One', text: 'Why?', file: 'v1/main.c', line: 2, digest }] };
const after = (...uploads) => uploads.reduce((before, entry) => withReplacedWork(entry, before, marks));

it.each([
  ['the same files in another folder', [upload('v2', 'a\nb\n')], { file: 'v2/main.c', line: 2 }],
  [
    'several uploads',
    [upload('v2', 'a\n'), upload('v3', 'z\n'), upload('v4', 'x\na\nb\n')],
    { file: 'v4/main.c', line: 3 },
  ],
  ['a move to a package', [upload('v2', 'b\n', 'src/main.c')], { file: 'v2/src/main.c', line: 1 }],
  ['the loss of its file', [upload('v1', 'a\nb\n', 'other.c')], { unplaced: true }],
])('places a comment after %s', (_, uploads, place) => {
  expect(placedComments(after(first, ...uploads), marks)).toEqual([{ ...marks.comments[0], ...place }]);
});

it('does not guess where the marked upload was not kept', () => {
  expect(placedComments(upload('v1', 'x\ny\n'), marks)).toMatchObject([{ unplaced: true }]);
});

it('keeps only the marked upload and the last', () => {
  const { earlier } = after(first, upload('v1', 'x'), upload('v1', 'y'), upload('v1', 'z'), upload('v1', 'z'));
  expect(Object.values(earlier).map(({ files }) => files['main.c'])).toEqual(['a\nb\n', 'y']);
});
