import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { runReference } from 'gradecase';
import { expect, test } from 'vitest';
import play from './game.ts';
import { games } from './random-inputs.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const stock = { 'board.txt': read('../../cases/ricochet-robots/starter/board.txt') };
const run = (...lines) => runReference(play, { input: `${lines.join('\n')}\n`, files: stock });
const boardsIn = ({ stdout }) => stdout.match(/ {2}-{64} \n(?: \|.*\n){31} {2}-{64} \n/g) ?? [];
const symbolAt = (board, square) => board.split('\n')[2 * Math.floor(square / 16) + 1][4 * (square % 16) + 3];

test("the handout's three boards are the reference's, white space aside", () => {
  const squeezed = (board) => board.trim().replace(/\s+/g, ' ');
  const printed = [...boardsIn(run('d', '2u')), ...boardsIn(run('s'))];
  expect(printed.map(squeezed)).toEqual(read('handout-boards.txt').trim().split('\n').map(squeezed));
});

test("the prompts are the handout's", () => {
  const words = run('d', '2u').stdout.replace(/ {2}-{64} \n(?: \|.*\n){31} {2}-{64} \n/g, '');
  expect(words.replace(/\s+/g, ' ')).toContain(
    "Enter 'r' for random robot and goal, 'd' for default or 's' to select: Move robot 2 to square M " +
      '1. Please enter the robot to move and the direction (e.g. 2 r): Move robot 2 to square M ' +
      '2. Please enter the robot to move and the direction (e.g. 2 r): ',
  );
});

test.each([
  [['d', '1l', '3d', '2l', '2u', '2l', '2u', '2r', '2d'], 'Robot 2 reached square M on move 8'],
  [['S', '2 h', '2 L', '', '2U'], 'Robot 2 reached square H on move 2'],
])('%s wins', (lines, message) => {
  expect(run(...lines)).toMatchObject({ stdout: expect.stringContaining(message), ending: { kind: 'exited' } });
  expect(run(...lines.slice(0, -1)).ending.kind).toBe('waiting');
});

test('another robot hides the goal until it leaves, and does not win', () => {
  const transcript = run('d', '1l', '1u', '1l', '1d', '1r', '1d', '4l', '4d', '4u');
  expect(boardsIn(transcript).map((board) => symbolAt(board, 198))).toEqual([...'MMMMMMMM4M']);
  expect(transcript.ending.kind).toBe('waiting');
});

test('x ends the game, and what is not a move changes nothing', () => {
  expect(run('d', 'x').ending).toEqual({ kind: 'exited', status: 0 });
  const transcript = run('d', '5u', '1q');
  expect(boardsIn(transcript)).toHaveLength(1);
  expect(transcript.stdout).not.toContain('2. Please');
});

test('a game shows only its goal, numbers its moves, and ends just when its robot stops on the goal', () => {
  const property = fc.property(games, ({ input, files }) => {
    const transcript = runReference(play, { input, files });
    const [, robot, letter] = /Move robot (.) to square (.)/.exec(transcript.stdout);
    const goal = Number(new RegExp(`^(\\d+) .... ${letter}$`, 'm').exec(files['board.txt'])[1]);
    const boards = boardsIn(transcript).slice(input.startsWith('s') ? 1 : 0);
    const isWon = transcript.ending.kind === 'exited';
    expect(boards.findIndex((board) => symbolAt(board, goal) === robot)).toBe(isWon ? boards.length - 1 : -1);
    expect(boards.join('').replaceAll(letter, '')).not.toMatch(/[A-Z]/);
    expect(transcript.stdout.match(/^\d+(?=\. Please)/gm).map(Number)).toEqual(
      boards.slice(isWon ? 1 : 0).map((_, index) => index + 1),
    );
    // The generator marks the games that it knows to be won.
    expect(input.endsWith('\n\n')).toBe(isWon);
  });
  fc.assert(property, { seed: 141, numRuns: 200 });
});
