import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openAssignment } from '../../harness/grading/open-course.ts';
import { loadPlan } from '../../harness/transcripts/load-plan.ts';
import { Board, directions, isBorder } from './board.ts';

const course = fileURLToPath(new URL('../..', import.meta.url));
const { assignment } = await openAssignment('ricochet-robots', { course });
const { cases } = (await loadPlan(course, assignment)).assignment;
const stock = cases.find(({ id }) => id === 'board/start').test.files['board.txt'];

/** Plays a case's moves. */
function slidesOf({ input, files }) {
  const board = new Board(files['board.txt']);
  const goal = board.letters.get(/^s\n. (.)/.exec(input)?.[1].toUpperCase() ?? 'M');
  const moves = [...input.matchAll(/^([1-4]) ?([lurd])$/gim)].slice(/^s\n. [LD]\n/i.test(input) ? 1 : 0);
  return moves.map(([, robot, typed]) => {
    const [direction, from] = [typed.toUpperCase(), board.squareOf(robot)];
    board.slide(Number(robot), direction);
    const [to, step] = [board.squareOf(robot), { L: -1, U: -16, R: 1, D: 16 }[direction]];
    const blocker = board.hasWall(to, direction) ? undefined : board.robots.indexOf(to + step) + 1;
    return { typed, direction, from, to, goal, blocker, squares: (to - from) / step };
  });
}

/** The traps that a case's moves spring. */
function trapsOf(game) {
  return slidesOf(game).flatMap(({ typed, direction, from, to, goal }) => {
    const isInLine = 'LR'.includes(direction) || goal % 16 === to % 16;
    const traps = {
      blocked: from === to,
      crossing: isInLine && Math.min(from, to) < goal && goal < Math.max(from, to),
      'top edge': game.files['board.txt'] === stock && direction === 'U' && [5, 11].includes(to),
      'upper case': typed === direction,
    };
    return Object.keys(traps).filter((name) => traps[name]);
  });
}

test.each([
  ['blocked', ['stopping/against-a-wall', 'stopping/against-a-robot']],
  ['crossing', ['other-robots/crossing', 'winning/crossing']],
  ['top edge', ['stopping/listed-edge-square']],
  ['upper case', ['moves/upper-case']],
])('the trap "%s" is set only by its own cases', (trap, ids) => {
  expect(cases.filter(({ test }) => trapsOf(test).includes(trap)).map(({ id }) => id)).toEqual(ids);
});

test('each robot stops another in some case', () => {
  const stopping = cases.filter(({ id }) => id.startsWith('stopping/'));
  const blockers = stopping.flatMap(({ test }) => slidesOf(test).flatMap(({ blocker }) => blocker ?? []));
  expect(new Set(blockers)).toEqual(new Set([1, 2, 3, 4]));
});

test('every case has time for the sleeps that the page allows, and five seconds to spare', () => {
  for (const { id, test } of cases) {
    const sleptMs = slidesOf(test).reduce((sum, { squares }) => sum + 1000 + 250 * squares, 0);
    expect(sleptMs + 5000, id).toBeLessThan(test.limits.wallMs);
  }
});

test('only the cases for x type it, and no hidden case has a board that students have', () => {
  expect(cases.filter(({ test }) => /x/i.test(test.input)).map(({ id }) => id)).toEqual([
    'moves/exit',
    'moves/upper-case-exit',
  ]);
  const boardsOf = (isHidden) =>
    cases.filter(({ hidden }) => hidden === isHidden).map(({ test }) => test.files['board.txt']);
  expect(boardsOf(true).filter((board) => boardsOf(false).includes(board))).toEqual([]);
});

test('a brittle parser can read every board', () => {
  for (const file of new Set(cases.map(({ test }) => test.files['board.txt']))) {
    expect(file).toMatch(
      /^(#.*\S\n){3}15\n\d+\n(\d+ [0|][0-][0|][0-]( [A-O])?\n){15,29}\d+ red\n\d+ green\n\d+ blue\n\d+ yellow\n$/,
    );
    const entries = [...file.matchAll(/^(\d+) ([0|-]{4})/gm)];
    expect(entries).toHaveLength(Number(file.split('\n')[4]));
    const { letters, robots } = new Board(file);
    expect([...letters.keys()].join('')).toBe('ABCDEFGHIJKLMNO');
    expect(new Set([...letters.values(), ...robots]).size).toBe(19);
    const open = entries.filter(([, at, walls]) =>
      directions.some((side, n) => isBorder(+at, side) && walls[n] === '0'),
    );
    if (file !== stock) expect(open).toEqual([]);
  }
});
