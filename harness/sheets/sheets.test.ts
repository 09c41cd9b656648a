import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseTable } from '../lms/tables/read-table.ts';
import { withAllMistakes } from '../yaml/mistakes.ts';
import { renderSheet, sheetKind, sheetRowsIn } from './marking-sheet.ts';
import { splitAmong } from './split.ts';

const rubric = [
  { id: 'style', points: 10, manual: true },
  { id: 'cases', points: 2000, manual: false },
];
const subject = { assignment: { name: 'sum', rubric }, ids: ['123456789012', 'b'] };
const read = (text) =>
  withAllMistakes((report) => sheetRowsIn(parseTable(Buffer.from(text), sheetKind, 'sheet.csv'), subject, report));
const row = {
  id: '123456789012',
  name: '=One',
  criterion: { id: 'style', title: 'Style', max: 10 },
  digest: 'ab'.repeat(32),
};
const filled = (assignment = 'sum') => renderSheet(assignment, [row]).replace(',10,,', ',10,7.5,');

it('finds the student by the key where a spreadsheet has spoilt the id', () => {
  expect(filled()).toContain("'=One");
  expect(read(filled().replace(row.id, '1.23457E+11'))).toMatchObject([
    { id: row.id, points: 7.5, digest: 'abababababab' },
  ]);
  expect(read(renderSheet('sum', [row]))[0].points).toBeUndefined();
});

it.each([
  [filled().replace(row.id, 'b'), 'sorted without the others'],
  [filled('other'), 'nobody in the class of sum'],
  [filled().replace('v1-', 'v2-'), 'newer gradecase'],
  [filled().replace('7.5', '07-May'), 'not a number'],
  [filled().replace('7.5', '-1'), 'out of range'],
  ['id,criterion,points\nb,cases,5', 'needs a reason'],
  ['id,criterion,points,why\nb,cases,1.500,Because', 'may be 1.5 or 1500'],
  ['id,criterion,points\nb,stile,5', 'Did you mean "style"'],
])('refuses a faulty row (%#)', (text, cause) => expect(() => read(text)).toThrow(cause));

it('splits evenly, in any order, and moves nobody for a latecomer', () => {
  const names = (most) => fc.uniqueArray(fc.string({ minLength: 1 }), { minLength: 1, maxLength: most, size: 'max' });
  fc.assert(
    fc.property(names(40), names(5), (ids, markers) => {
      const split = splitAmong(ids, markers);
      const shares = markers.map((marker) => ids.filter((id) => split.get(id) === marker).length);
      expect(split.size).toBe(ids.length);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      expect(splitAmong(ids.toReversed(), markers.toReversed())).toEqual(split);
      const later = splitAmong([...ids, ''], markers, split);
      expect(ids.map((id) => later.get(id))).toEqual(ids.map((id) => split.get(id)));
    }),
    { seed: 1, numRuns: 50 },
  );
});
