import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RushHour } from './puzzle.ts';
import { cars, moves, puzzles } from './random-inputs.ts';

const example = '#11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#'.split(' ');

/** A puzzle part of the way through a game. */
const played = fc.tuple(puzzles, fc.array(moves, { maxLength: 30, size: 'max' })).map(([rows, history]) => {
  const puzzle = new RushHour(rows);
  for (const move of history) puzzle.moveCar(...move);
  return { rows: puzzle.rows().slice(1, 7), totalSteps: puzzle.totalSteps };
});
const resume = ({ rows, totalSteps }) => Object.assign(new RushHour(rows), { totalSteps });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1540, numRuns: 300 });

/** Indices into the 64 tiles, in reading order. */
const tilesOf = (puzzle, symbol) =>
  [...puzzle.rows().join('')].flatMap((tile, index) => (tile === String(symbol) ? [index] : []));
const everyMove = Array.from({ length: 10 }, (_, car) => [-5, -3, -2, -1, 1, 2, 4].map((step) => [car, step])).flat();

test('the worked examples of the specification hold', () => {
  const puzzle = new RushHour(example);
  expect(puzzle.rows()).toEqual(['########', ...example, '########']);
  expect(puzzle.totalSteps).toBe(0);
  expect(puzzle.locateCar(2)).toEqual({ row: 1, col: 6 });
  expect(puzzle.locateCar(8)).toBeUndefined();
  expect(puzzle.moveCar(6, -4)).toBe(2);
  expect(puzzle.moveCar(6, -3)).toBe(0);
  expect(puzzle.rows()[5]).toBe('#566...#');
  expect(puzzle.totalSteps).toBe(3);
});

test('a position is the least row and the least column of the car', () => {
  holds(played, cars, (state, car) => {
    const tiles = tilesOf(resume(state), car);
    const least = { row: Math.min(...tiles.map((at) => at >> 3)), col: Math.min(...tiles.map((at) => at % 8)) };
    expect(resume(state).locateCar(car)).toEqual(tiles.length > 0 ? least : undefined);
  });
});

test('a move gives 1 exactly when the car is missing or the step is 0', () => {
  holds(played, moves, (state, [car, step]) => {
    const exists = car >= 0 && car <= 9 && state.rows.join('').includes(String(car));
    expect(resume(state).moveCar(car, step) === 1).toBe(!exists || step === 0);
  });
});

test('a move is valid exactly when the car has that many empty tiles ahead', () => {
  holds(played, (state) => {
    for (const [car, step] of everyMove) {
      const puzzle = resume(state);
      const [first, second] = tilesOf(puzzle, car);
      if (first === undefined) continue;
      const rows = puzzle.rows();
      const lane = second - first === 1 ? rows[first >> 3] : rows.map((row) => row[first % 8]).join('');
      const room = new RegExp(step > 0 ? `${car}\\.{${step}}` : `\\.{${-step}}${car}`);
      expect(puzzle.moveCar(car, step)).toBe(room.test(lane) ? 0 : 2);
    }
  });
});

test('a valid move shifts that car alone and counts its tiles; a refused one changes nothing', () => {
  holds(played, fc.shuffledSubarray(everyMove, { minLength: 10, maxLength: 10 }), (state, tries) => {
    for (const [car, step] of tries) {
      const [before, after] = [resume(state), resume(state)];
      if (after.moveCar(car, step) !== 0) {
        expect(after.printed()).toBe(before.printed());
        continue;
      }
      const tiles = tilesOf(before, car);
      expect(tilesOf(after, car)).toEqual(tiles.map((at) => at + step * (tiles[1] - tiles[0])));
      const withoutCar = (puzzle) => puzzle.rows().join('').replaceAll(String(car), '.');
      expect(withoutCar(after)).toBe(withoutCar(before));
      expect(after.totalSteps).toBe(before.totalSteps + Math.abs(step));
    }
  });
});

test.each([
  ['#.....00', true],
  ['#....000', true],
  ['#....00.', false],
  ['#00...55', false],
])('with %s as row 3, solved is %s', (row, solved) => {
  expect(new RushHour(['#......#', '#......#', row, '#......#', '#......#', '#......#']).isSolved()).toBe(solved);
});
