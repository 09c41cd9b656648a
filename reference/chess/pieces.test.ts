import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { runReference } from 'gradecase';
import { describe, expect, test } from 'vitest';
import { chessPiece, king, queen } from './driver.ts';
import { readPosition, writePosition } from './notation.ts';
import { constructed, legalTargets } from './pieces.ts';
import { positions } from './random-inputs.ts';

const holds = (check) => fc.assert(fc.property(positions, check), { seed: 235, numRuns: 300 });
const keyOf = ({ row, col }) => `${row},${col}`;
const targetsOf = (kind, position) => legalTargets(kind, position).map(keyOf).sort();
const indices = Array.from({ length: 12 }, (_, index) => index - 2);
const squares = indices.flatMap((row) => indices.map((col) => ({ row, col })));
const printed = (reference, input) => runReference(reference, { input, typing: 'at-once' }).stdout;

/** The rules one by one, asked of a target, where the reference walks outwards from the piece. */
function obeysRules(kind, { own, others }, { row, col }) {
  const [down, across] = [row - own.row, col - own.col];
  const distance = Math.max(Math.abs(down), Math.abs(across));
  const isDiagonal = Math.abs(down) === Math.abs(across);
  const hasShape = { King: distance === 1, Bishop: isDiagonal, Queen: isDiagonal || down * across === 0 }[kind];
  const isBetween = (other) => {
    const [otherDown, otherAcross] = [other.row - own.row, other.col - own.col];
    const along = otherDown * down + otherAcross * across;
    return otherDown * across === otherAcross * down && along > 0 && along < down ** 2 + across ** 2;
  };
  const isInBounds = Math.min(row, col) >= 0 && Math.max(row, col) < 8;
  const holdsFriend = others.some((other) => other.row === row && other.col === col && other.color === own.color);
  return hasShape && distance > 0 && isInBounds && !holdsFriend && !others.some(isBetween);
}

describe.each(['King', 'Bishop', 'Queen'])('the %s', (kind) => {
  test('may move to just those squares that obey every rule', () => {
    holds((position) => {
      const obeying = squares.filter((square) => obeysRules(kind, position, square));
      expect(targetsOf(kind, position)).toEqual(obeying.map(keyOf).sort());
    });
  });

  test('moves alike on a turned board, whichever way the pieces face and whatever the colours are called', () => {
    const turn = ({ row, col }) => ({ row: col, col: 7 - row });
    const change = (piece) => ({ ...turn(piece), color: `DARK${piece.color}`, movingUp: !piece.movingUp });
    holds(({ own, others }) => {
      const turned = legalTargets(kind, { own, others }).map(turn).map(keyOf).sort();
      expect(targetsOf(kind, { own: change(own), others: others.map(change) })).toEqual(turned);
    });
  });
});

test.each([
  ['King', 420],
  ['Bishop', 560],
  ['Queen', 1456],
])('a %s has the well-known %i moves on an empty board', (kind, total) => {
  const onBoard = squares.filter(({ row, col }) => Math.min(row, col) >= 0 && Math.max(row, col) < 8);
  const moves = onBoard.flatMap((square) => legalTargets(kind, { own: { ...square, color: 'WHITE' }, others: [] }));
  expect(moves).toHaveLength(total);
});

test('a constructor keeps a colour of letters in capitals, and a square that is on the board', () => {
  const given = { color: 'red', row: 0, col: 7, movingUp: true };
  expect(constructed(given)).toEqual({ ...given, color: 'RED' });
  expect(constructed({ ...given, color: 'r3d', col: 8 })).toEqual({ color: 'BLACK', row: -1, col: -1, movingUp: true });
  expect(constructed()).toEqual({ color: 'BLACK', row: -1, col: -1, movingUp: false });
});

test('a position reads back as it was written', () => {
  holds((position) => {
    expect(readPosition(writePosition(position).split(' '))).toEqual(position);
  });
});

test("the students' page shows what the driver draws", () => {
  const page = readFileSync(new URL('../../cases/chess/README.md', import.meta.url), 'utf8').replaceAll('\r', '');
  const [, command, drawing] = /```\n(sweep .*\n)```\n\n```\n([^`]+)```/.exec(page);
  expect(printed(queen, `${command}end\n`)).toBe(`${drawing}End of the test\n`);
});

test.each([
  [king, 'sweep board WHITE 3,4', /last line must be "end"/],
  [king, 'sweep all WHITE 3,4', /no sweep "all"/],
  [king, 'sweep board WHITE 8,4', /off the board/],
  [king, 'sweep board WHITE 3,4 BLACK 3,4', /that square is taken/],
  [king, 'sweep board white 3,4', /in capitals/],
  [king, 'survey WHITE 3 4', /not a square/],
  [king, 'describe 1', /no piece with that number/],
  [chessPiece, 'survey WHITE 3,4', /no command "survey"/],
])('input that the C++ driver could not follow is refused: %#', (reference, input, message) => {
  expect(() => printed(reference, `${input}\n`)).toThrow(message);
});
