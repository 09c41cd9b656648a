import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from './board.ts';
import { boardFiles, moves } from './random-inputs.ts';

const stock = readFileSync(new URL('../../cases/ricochet-robots/starter/board.txt', import.meta.url), 'utf8');
const seeded = { seed: 141, numRuns: 200 };
const played = fc.array(moves, { maxLength: 30, size: 'max' });

test('the drawing has the published spacing', () => {
  const board = new Board(stock);
  const lines = board.drawn([...board.letters.keys()]).split('\n');
  expect(lines.slice(0, 11)).toEqual([
    '  ---------------------------------------------------------------- ',
    ' | .   .   .   .   . | .   .   .   .   .   . | .   .   .   .   .  |',
    ' |                                                                |',
    ' | .   .   A | .   .   .   .   .   . | B   .   .   .   .   .   .  |',
    ' |        ---                         ---                 ---     |',
    ' | .   .   .   .   .   .   .   .   .   .   .   .   .   .   C | .  |',
    ' |                                                                |',
    ' | . | D   .   .   .   .   .   .   .   .   .   .   .   .   .   .  |',
    ' |    ---                 ---                                     |',
    ' | .   .   .   .   .   . | E   .   .   .   F | .   .   .   .   .  |',
    ' |---                                     ---                 --- |',
  ]);
  expect(lines.map((line) => line.length)).toEqual([...Array(33).fill(67), 0]);
});

/** The rules again, from the text of the file and in rows and columns. */
function isWalled(file, [row, column], [down, across]) {
  const listed = (r, c) => new RegExp(`^${r * 16 + c} (....)`, 'm').exec(file.split('\n').slice(5, -5).join('\n'))?.[1];
  const side = across === -1 ? 0 : down === -1 ? 1 : across === 1 ? 2 : 3;
  const [nextRow, nextColumn] = [row + down, column + across];
  if (Math.min(nextRow, nextColumn) < 0 || Math.max(nextRow, nextColumn) > 15) return true;
  return /[|-]/.test(`${listed(row, column)?.[side]}${listed(nextRow, nextColumn)?.[(side + 2) % 4]}`);
}

describe('on any board', () => {
  const headings = { L: [0, -1], U: [-1, 0], R: [0, 1], D: [1, 0] };
  const placeOf = (square) => [Math.floor(square / 16), square % 16];

  test('a robot goes straight on, passes nothing, stops at the first obstacle, and moves no other', () => {
    const property = fc.property(boardFiles, played, (file, game) => {
      const board = new Board(file);
      for (const [robot, direction] of game) {
        const before = [...board.robots];
        const [down, across] = headings[direction];
        let square = before[robot - 1];
        const next = () => square + 16 * down + across;
        while (!isWalled(file, placeOf(square), [down, across]) && !before.includes(next())) square = next();
        board.slide(robot, direction);
        expect(board.robots).toEqual(before.with(robot - 1, square));
      }
    });
    fc.assert(property, { ...seeded, numRuns: 80 });
  });

  test('the robots stay on four different squares, and a move made twice is made once', () => {
    const property = fc.property(boardFiles, played, (file, game) => {
      const [once, twice] = [new Board(file), new Board(file)];
      for (const move of game) for (const board of [once, twice, twice]) board.slide(...move);
      expect(twice.robots).toEqual(once.robots);
      expect(new Set(once.robots.filter((square) => square >= 0 && square < 256)).size).toBe(4);
    });
    fc.assert(property, seeded);
  });

  test('the drawing shows each robot, each letter that no robot hides, and each wall', () => {
    const property = fc.property(boardFiles, played, (file, game) => {
      const board = new Board(file);
      for (const move of game) board.slide(...move);
      const lines = board.drawn([...board.letters.keys()]).split('\n');
      const [drawn, wanted] = [[], []];
      for (let square = 0; square < 256; square++) {
        const [row, column] = placeOf(square);
        const letter = new RegExp(`^${square} .... ([A-O])$`, 'm').exec(file)?.[1];
        drawn.push(lines[2 * row + 1].slice(4 * column + 1, 4 * column + 4), lines[2 * row + 2][4 * column + 3]);
        wanted.push(
          `${isWalled(file, [row, column], headings.L) ? '|' : ' '} ${board.robots.indexOf(square) + 1 || letter || '.'}`,
          isWalled(file, [row, column], headings.D) ? '-' : ' ',
        );
      }
      expect(drawn).toEqual(wanted);
    });
    fc.assert(property, { ...seeded, numRuns: 25 });
  });
});
