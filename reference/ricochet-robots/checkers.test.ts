import { describe, expect, test } from 'vitest';
import { goesOn, moveNumbers, quits } from '../../cases/ricochet-robots/judging/checkers.ts';
import { header, instructions } from '../../cases/ricochet-robots/judging/opening.ts';
import { valid, varies } from '../../cases/ricochet-robots/judging/random-mode.ts';
import { drawing, game, goal, pieces, robots } from '../../cases/ricochet-robots/judging/views.ts';
import { edited, inBoards, outcomeOf, prompt, reference } from './edited-runs.ts';

const views = { drawing, game, goal, pieces, robots };
const openings = { header, instructions };
const checkers = { goesOn, moveNumbers, quits };

const checked = (name, lines, edit, more) => {
  const check = checkers[name]([edited(reference(lines), edit, more)]);
  return check.unsure ? 'unsure' : check.passed;
};

describe('the checkers', () => {
  const opening = (words) => (text) => text.replace(/^Author[\s\S]*(?=Enter 'r')/, words);
  const howTo = 'Welcome to Ricochet Robots. Get the robot to the letter by typing its number and L, U, R or D.\n';
  test.each([
    [`Author: Student One\n${howTo}`, true, true],
    [howTo, false, true],
    [`Student One\n${howTo}`, 'unsure', true],
    ['Author: Student One\nProgram 5: Ricochet Robots\nTA: Helper One, Tuesday\n', true, false],
    [`CS 141\n${'Push the machines about until one is home. '.repeat(3)}\n`, true, 'unsure'],
    ['Author: Student One\nGoal: get the robot to its letter.\nL: left\nU: up\nR: right\nD: down\n', true, true],
    ['', false, false],
  ])('judge the opening %j', (words, header, instructions) => {
    const verdictOf = (view) =>
      ({ same: true, unsure: 'unsure' })[outcomeOf(openings[view], 'd', opening(words))] ?? false;
    expect([verdictOf('header'), verdictOf('instructions')]).toEqual([header, instructions]);
  });

  test('show the opening when it lacks something', () => {
    const run = reference('d');
    expect(instructions(edited(run, opening('Author: Student One\n')), run).text).toMatch(
      /^Author: Student One\nEnter 'r'.*\n$/,
    );
  });

  const mode = "Enter 'r' for random robot and goal, 'd' for default or 's' to select: ";
  test.each([
    ['Press Enter to begin...', mode, true],
    ['Hit any key', 'Mode? ', true],
    ['What is your name? ', mode, true],
    [mode, 'Press Enter to start', true],
    [mode, '', false],
    [mode, mode, false],
    [`${mode}\nType a letter and press Enter: `, '', false],
    ['Press Enter after r, d or s: ', reference('d').turns[1].output, false],
  ])('see whether %j is a pause (%#)', (first, second, isPause) => {
    const expected = reference('d');
    const run = { ...expected, turns: [{ output: first }, { typed: 'd', output: second }] };
    const answers = [
      ...Object.values({ ...views, header }).map((view) => view(run, expected)),
      ...[...Object.values(checkers), valid, varies].map((checker) => checker([run])),
    ];
    expect(new Set(answers.map(({ unsure }) => /Take the pause out/.test(unsure)))).toEqual(new Set([isPause]));
  });

  test('take x in either case', () => {
    expect(checked('quits', 'd,1l,X,', (text) => text)).toBe(true);
    expect(checked('quits', 'd,1l,X,', (text) => text, { wantedMore: true })).toBe(false);
  });

  test.each([
    ['the move to come', (n) => `Move #${n}: `, true],
    ['a bare number', (n) => `${n}> `, true],
    ['the moves made', (n) => `Moves made: ${n - 1}\nNext? `, true],
    ['no number', () => 'Robot (1, 2, 3 or 4) and direction: ', false],
    ['a number that never changes', () => '1. Your move: ', false],
    ['numbers from 0', (n) => `${n - 1}. Your move: `, false],
    ['numbers from 2', (n) => `${n + 1}. Your move: `, false],
    ['odd numbers', (n) => `${2 * n - 1}. Your move: `, false],
    ['column numbers alone', () => '0  1  2  3  4  5  6  7  8  9  10 11 12 13 14 15\nYour move: ', false],
  ])('judge prompts with %s', (_, ask, verdict) => {
    const edit = (text) => text.replace(prompt, (usual) => ask(Number.parseInt(usual, 10)));
    expect(checked('moveNumbers', 'd,1l,4l,3r,4d,1u,4r,2l', edit)).toBe(verdict);
  });

  const runsOf = (...goals) => goals.map((goal) => reference(`s,${goal}`));
  test('refuse a random goal that does not exist, at once', () => {
    const [run] = runsOf('2 H');
    expect(valid([run])).toEqual({ passed: true });
    for (const name of ['robot #2 to', 'robot two to', 'robot ● to', 'the green robot - to']) {
      expect(valid([edited(run, (text) => text.replace('robot 2 to', name))])).toEqual({ passed: true });
    }
    for (const edit of [
      (text) => text.replace('robot 2 to', 'robot 0 to'),
      (text) => text.replace('robot 2 to', 'robot / to'),
      (text) => text.replace('robot 2 to', 'robot \x02 to'),
      (text) => text.replace('square H', 'square P'),
      inBoards((drawn) => drawn.replace('H', '.')),
    ]) {
      expect(valid([edited(run, edit)])).toMatchObject({ passed: false, final: true });
    }
  });

  test('see whether the robot changes, in any words', () => {
    const judged = (words, ...goals) =>
      varies(
        runsOf(...goals).map((run) => {
          const output = run.turns.at(-1).output.replace(/Move robot (\d) to square (\w)/, words);
          return { ...run, output, turns: [{ output: '' }, { typed: 'r', output }] };
        }),
      );
    const oneRobot = ['2 B', ...Array(11).fill('2 A')];
    expect(judged('$1 => $2', '1 A', '2 B')).toEqual({ passed: true });
    expect(judged('$1 => $2', ...oneRobot).unsure).toMatch(/only the letter changed/);
    expect(judged('Robot $1 must reach square $2', ...oneRobot).unsure).toMatch(/robot 2 in all 12 runs/);
    expect(judged('', '1 C', ...oneRobot)).toMatchObject({
      passed: false,
      message: expect.stringMatching(/say which/),
    });
  });

  test('give random mode seven runs to differ, and twelve to differ in both robot and letter', () => {
    expect(varies(runsOf('1 A', '1 B', '2 A'))).toEqual({ passed: true });
    expect(varies(runsOf(...Array(6).fill('1 A')))).toMatchObject({ passed: false, final: false });
    expect(varies(runsOf(...Array(7).fill('1 A')))).toMatchObject({ passed: false, final: true });
    expect(varies(runsOf('1 B', ...Array(10).fill('1 A')))).toEqual({ passed: false, message: expect.any(String) });
    expect(varies(runsOf('1 B', ...Array(11).fill('1 A'))).unsure).toMatch(/robot 1 in all 12 runs/);
  });
});
