import { fc } from 'gradecase';
import { exitHole } from './puzzle.ts';

export type Move = [car: number, step: number];

interface Placement {
  row: number;
  col: number;
  length: number;
  vertical: boolean;
}

const inside = fc.integer({ min: 1, max: 6 });
const length = fc.integer({ min: 2, max: 3 });
const placement = fc.record({ row: inside, col: inside, length, vertical: fc.boolean() });
const facingExit = fc.record({ row: fc.constant(exitHole.row), col: fc.integer({ min: 1, max: 4 }), length });

/** Rows 1 to 6 of a puzzle that the constructor may be given. Car 0 faces the exit hole; numbers may have gaps. */
export const puzzles = fc
  .tuple(facingExit, fc.array(placement, { maxLength: 9, size: 'max' }), fc.boolean())
  .map(([first, others, countDown]) => {
    const grid = [1, 2, 3, 4, 5, 6].map((row) => [...(row === exitHole.row ? '#.......' : '#......#')]);
    park(grid, 0, { ...first, vertical: false });
    for (const [index, other] of others.entries()) park(grid, countDown ? 9 - index : index + 1, other);
    return grid.map((row) => row.join(''));
  });

/** Leaves the car out if it does not fit. */
function park(grid: string[][], car: number, { row, col, length, vertical }: Placement): void {
  const tiles = Array.from({ length }, (_, n) => (vertical ? { row: row + n, col } : { row, col: col + n }));
  if (tiles.some((tile) => tile.col === exitHole.col || grid[tile.row - 1]?.[tile.col] !== '.')) return;
  for (const tile of tiles) grid[tile.row - 1]?.splice(tile.col, 1, String(car));
}

const mostly = (usual: fc.Arbitrary<number>, odd: number[]) =>
  fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: fc.constantFrom(...odd), weight: 1 });

/** Some odd numbers land on `.`, `#` or a digit when added to the character `0`. */
export const cars = mostly(fc.integer({ min: 0, max: 9 }), [-13, -2, -1, 10, 11, 48, 256]);
/** A plain `col + step` overflows at the ends of `int`. */
export const steps = mostly(fc.integer({ min: -4, max: 5 }), [-(2 ** 31), -100, -7, 6, 8, 100, 2 ** 31 - 1]);
export const moves: fc.Arbitrary<Move> = fc.tuple(cars, steps);

/** Input for the game. Few random games would reach the step limit, so some shuttle car 0 back and forth first. */
export const games = fc
  .tuple(puzzles, fc.constantFrom(0, 0, 46, 48, 49), fc.array(moves, { maxLength: 40, size: 'max' }))
  .map(([rows, shuttles, rest]) => {
    const shuttling = Array.from({ length: shuttles }, () => ['0 1', '0 -1']).flat();
    return `${[rows.join(' '), ...shuttling, ...rest.map((move) => move.join(' '))].join('\n')}\n`;
  });

export const commands = fc.oneof(
  { arbitrary: moves.map(([car, step]) => `moveCar ${car} ${step}`), weight: 6 },
  cars.map((car) => `locateCar ${car}\nshowPosition`),
  fc.nat(7).map((row) => `showRow ${row}`),
  fc.nat(120).map((count) => `setSteps ${count}`),
  fc.constantFrom('isSolved', 'getTotalSteps', 'print', 'showGrid', 'showSteps'),
);

/** Commands for the driver on one puzzle, without the closing `end`. */
export const driverCommands = fc
  .tuple(fc.constantFrom('construct', 'setUp'), puzzles, fc.array(commands, { maxLength: 30, size: 'max' }))
  .map(([start, rows, rest]) => `${[`${start} ${rows.join(' ')}`, ...rest, 'isSolved', 'print'].join('\n')}\n`);
