import { runReference } from 'gradecase';
import { expect, test } from 'vitest';
import drive from './driver.ts';

const setUp = 'setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#';

test('each command says what came of it', () => {
  const input = `${setUp}\nmoveCar 1 4\nlocateCar 2\nshowPosition\nlocateCar 8\nshowPosition\nend\n`;
  expect(runReference(drive, { input }).stdout.split('\n').slice(9)).toEqual([
    'moveCar(1, 4) returned 2',
    'locateCar(2, row, col) returned true',
    'row is 1 and col is 6',
    'locateCar(8, row, col) returned false',
    'row and col were left as they were',
    'End of the test',
    '',
  ]);
});

test.each([
  [`${setUp}\nmovecar 1 1\nend\n`, 'no command "movecar"'],
  ['isSolved\nend\n', 'needs a puzzle'],
  ['setUp #11...2# #3..4.2#\nprint\nprint\nprint\nend\n', '"print" is not a row'],
  [`${setUp}\nmoveCar 1\nend\n`, 'must be commands'],
  [`${setUp}\nshowRow 8\nend\n`, 'the rows are 0 to 7'],
])('a slip in a case is refused rather than recorded: %#', (input, message) => {
  expect(() => runReference(drive, { input })).toThrow(message);
});
