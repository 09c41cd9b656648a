import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { runReference } from 'gradecase';
import { describe, expect, test } from 'vitest';
import { header, instructions, moveNumbers } from '../../cases/ricochet-robots/judging/checkers.ts';
import { valid, varies } from '../../cases/ricochet-robots/judging/random-mode.ts';
import { drawing, game, goal, pieces, robots } from '../../cases/ricochet-robots/judging/views.ts';
import { runOf } from '../../harness/author/run-of.ts';
import play from './game.ts';
import { games } from './random-inputs.ts';

const views = { drawing, game, goal, pieces, robots };
const checkers = { header, instructions, moveNumbers };

const stock = {
  'board.txt': readFileSync(new URL('../../cases/ricochet-robots/starter/board.txt', import.meta.url), 'utf8'),
};
const board = / {2}-{64} \n(?: \|.*\n){31} {2}-{64} \n/g;
const prompt = /\d+\. Please.*: /;
const victory = /Congratulations.*\n/;
const win = 's,2 H,2l,2u,';

/** The reference's run on these lines, which are separated by commas. */
const reference = (lines, files = stock) => {
  const given = { input: `${lines.replaceAll(',', '\n')}\n`, files, args: [] };
  return runOf(runReference(play, given), given);
};
const edited = (run, edit, more = {}) => ({
  ...run,
  turns: run.turns.map((turn) => ({ ...turn, output: edit(turn.output) })),
  ...more,
});
const inBoards = (edit) => (text) => text.replace(board, edit);
const inRows = (edit) => inBoards((drawn) => drawn.replace(/^ \| [.\w].*/gm, edit));

/** `same`, `unsure`, or what the student is told. */
function outcome(view, lines, edit, more) {
  const expected = reference(lines);
  const viewed = views[view](edited(expected, edit, more), expected);
  if (viewed.unsure) return 'unsure';
  const trimmed = ({ text }) => text.replace(/ +$/gm, '');
  return trimmed(viewed) === trimmed(views[view](expected, expected)) ? 'same' : (viewed.message ?? 'differs');
}

const checked = (name, lines, edit, more) => {
  const check = checkers[name]([edited(reference(lines), edit, more)]);
  return check.unsure ? 'unsure' : check.passed;
};

describe('the views', () => {
  test.each([
    [
      'its own words',
      (text) =>
        text
          .replace(prompt, 'Go on> ')
          .replace(victory, 'Done\n')
          .replace(/Move robot.*/, ''),
    ],
    ['each board twice', inBoards('$&$&')],
    ['a board straight after the prompt', (text) => text.replace(/\nMove robot.*\n/, '')],
    ['a board before the first prompt', (text) => text.replace("Enter 'r'", `${reference('s').output.match(board)}$&`)],
    ['no trailing spaces', (text) => text.replace(/ +\n/g, '\n')],
    ['Windows line endings', (text) => text.replaceAll('\n', '\r\n')],
    ['colours and clearing', inBoards((drawn) => `\x1b[2J\x1b[H${drawn.replace(/\d/g, '\x1b[31m$&\x1b[0m')}`)],
    [
      'a win drawn in large letters',
      (text) => text.replace(victory, '\n\\ \\/\\/ / | | |\\ |\n \\_/\\_/  |_| | \\|\n'),
    ],
    ['a line of 16 stars', inBoards(`$&\n${'*'.repeat(16)}\n`)],
  ])('all accept %s', (_, edit) => {
    expect(outcome('drawing', 'd,3r,2u', edit)).toBe('same');
    expect(outcome('pieces', 'd,3r,2u', edit)).toBe('same');
    expect(outcome('goal', 's,3 H', edit)).toBe('same');
    expect(outcome('game', win, edit)).toBe('same');
  });

  test.each([
    ['another border', inBoards((drawn) => drawn.replace(/-{64}/g, '='.repeat(66)))],
    ['no border', inBoards((drawn) => drawn.replace(/^ \||\|$|-{64}/gm, ''))],
    ['a border of stars', inBoards((drawn) => drawn.replace(/^ \||\|$/gm, '*').replace(/-/g, '*'))],
    ['box-drawing characters', inBoards((drawn) => drawn.replaceAll('|', '│').replaceAll('-', '─'))],
    ['narrower squares', inBoards((drawn) => drawn.replace(/ +/g, ' '))],
    ['no lines between the rows', inBoards((drawn) => drawn.replace(/^ \|[ -]*\|\n/gm, ''))],
    ['another mark for an empty square', inBoards((drawn) => drawn.replaceAll('.', 'o'))],
    ['numbered rows', inRows((row, at) => `${String(Math.floor(at / 136)).padStart(2)}${row}`)],
    ['notes beside the rows', inRows('$&  robots: 4')],
    ['a blank for one empty square', inBoards((drawn) => drawn.replace('.', ' '))],
  ])('charge %s to the drawing alone', (_, edit) => {
    expect(outcome('drawing', 'd,3r,2u', edit)).toBe('differs');
    expect(outcome('pieces', 'd,3r,2u', edit)).toBe('same');
    expect(outcome('goal', 's,3 H', edit)).toBe('same');
    expect(outcome('game', win, edit)).toBe('same');
  });

  test.each([
    ['blank squares', inBoards((drawn) => drawn.replaceAll('.', ' '))],
    ['a row too few', inBoards((drawn) => drawn.replace(/^ \| \..*\n/m, ''))],
    ['a column too few', inRows((row) => `${row.slice(0, 5)}${row.slice(9)}`)],
    ['robots drawn as letters', inBoards((drawn) => drawn.replace(/\d/g, (robot) => ' RGBY'[robot]))],
    ['no line breaks', inBoards((drawn) => drawn.replaceAll('\n', ''))],
  ])('leave a board with %s to staff', (_, edit) => {
    for (const view of ['robots', 'pieces', 'goal', 'game']) expect(outcome(view, 'd', edit), view).toBe('unsure');
  });

  test('fail a run with no board', () => {
    for (const view of Object.keys(views)) expect(outcome(view, 'd', inBoards(''))).toMatch(/did not draw a board/);
  });

  test.each([
    ['.   2', '2   .', 'Robot 2 should be at square 255 (row 15, column 15), but your board has it at square 254'],
    ['.   2', '2   2', 'but your board also has it at square 254'],
    ['3', '.', 'Robot 3 should be at square 189 (row 11, column 13), but it is missing'],
    ['M', ' ', 'The letter M should be at square 198 (row 12, column 6), but it is missing'],
    ['M', '\0', 'The letter M should be at square 198'],
    ['.', 'A', 'The letter A should not be showing, but your board has it at square 0'],
  ])('name the square when %j is drawn as %j', (right, wrong, message) => {
    const edit = inBoards((drawn) => drawn.replace(right, wrong));
    expect(outcome('pieces', 'd', edit)).toContain(message);
    expect(outcome('robots', 'd', edit) === 'same').toBe(!/\d/.test(right));
  });

  test('accept every letter in play only if the goal is named, and refuse a wrong name', () => {
    const allLetters = inBoards(reference('s').output.match(board)[0]);
    expect(outcome('goal', 'd', allLetters)).toBe('same');
    expect(outcome('goal', 'd', (text) => allLetters(text).replace(/Move robot.*/, ''))).toMatch(
      /should not be showing/,
    );
    expect(outcome('goal', 'd', (text) => text.replace('robot 2 to', 'robot 1 to'))).toMatch(/not 1 to M/);
  });

  const waiting = { wantedMore: true };
  const after = (words) => (text) => text.replace(victory, words);
  test.each([
    ['no last board', (text) => (victory.test(text) ? 'You win!\n' : text), {}, /^same/],
    ['an offer of another game', after('You win! Again? '), waiting, /^same/],
    ['a question that we do not know', after('Again? '), waiting, /^unsure/],
    ['no message', after(''), {}, /without a message/],
    ['another prompt', after('3. Please enter the robot to move and the direction (e.g. 2 r): '), waiting, /went on/],
    ['a message and another prompt', after(`$&${reference('d').output.match(prompt)}`), waiting, /went on/],
  ])('judge a win with %s', (_, edit, more, verdict) => {
    expect(outcome('game', win, edit, more)).toMatch(verdict);
  });

  test('refuse a win that comes a move early', () => {
    const early = edited(reference('s,2 H,2l'), (text) => text.replace(/2\. Please.*/, 'You win!'), {
      wantedMore: false,
    });
    const viewed = views.game(early, reference(win));
    expect(viewed.message).toMatch(/ended before the right robot/);
    expect(viewed.text).not.toBe(views.game(reference(win), reference(win)).text);
  });

  test("give back the reference's own last board in any game", () => {
    const property = fc.property(games, ({ input, files }) => {
      const run = reference(input.slice(0, -1), files);
      const last = run.output.match(board).at(-1).replace(/ +$/gm, '');
      const ending = run.wantedMore ? 'goes on' : 'ends with a message';
      expect(views.game(run, run)).toEqual({ title: 'the last board', text: `${last}(the game ${ending})\n` });
    });
    fc.assert(property, { seed: 141, numRuns: 30 });
  });
});

describe('the checkers', () => {
  const opening = (words) => (text) => text.replace(/^Author[\s\S]*(?=Enter 'r')/, words);
  const howTo = 'Welcome to Ricochet Robots. Get the robot to the letter by typing its number and L, U, R or D.\n';
  test.each([
    [`Author: Student One\n${howTo}`, true, true],
    [howTo, false, true],
    [`Student One\n${howTo}`, 'unsure', true],
    ['Author: Student One\nProgram 5: Ricochet Robots\nTA: Helper One, Tuesday\n', true, false],
    [`CS 141\n${'Push the machines about until one is home. '.repeat(3)}\n`, true, 'unsure'],
    ['', false, false],
  ])('judge the opening %j', (words, header, instructions) => {
    expect(checked('header', 'd', opening(words))).toBe(header);
    expect(checked('instructions', 'd', opening(words))).toBe(instructions);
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

  test('give random mode seven runs to differ, and twelve to differ in both robot and letter', () => {
    expect(varies(runsOf('1 A', '1 B', '2 A'))).toEqual({ passed: true });
    expect(varies(runsOf(...Array(6).fill('1 A')))).toMatchObject({ passed: false, final: false });
    expect(varies(runsOf(...Array(7).fill('1 A')))).toMatchObject({ passed: false, final: true });
    expect(varies(runsOf('1 B', ...Array(10).fill('1 A')))).toEqual({ passed: false, message: expect.any(String) });
    expect(varies(runsOf('1 B', ...Array(11).fill('1 A'))).unsure).toMatch(/robot 1 in all 12 runs/);
  });
});
