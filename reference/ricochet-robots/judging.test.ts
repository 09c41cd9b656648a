import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { header } from '../../cases/ricochet-robots/judging/opening.ts';
import { drawing, game, goal, pieces, robots } from '../../cases/ricochet-robots/judging/views.ts';
import { board, edited, inBoards, outcomeOf, prompt, reference } from './edited-runs.ts';
import { games } from './random-inputs.ts';

const views = { drawing, game, goal, pieces, robots };
const victory = /Congratulations.*\n/;
const win = 's,2 H,2l,2u,';

const inRows = (edit) => inBoards((drawn) => drawn.replace(/^ \| [.\w].*/gm, edit));
const outcome = (view, ...how) => outcomeOf(views[view], ...how);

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

  const saying = (words) => (text) => text.replace(/Move robot (\d) to square (\w)/, words);
  test.each([
    ['$&\nTip: a move sends robot $1 to a wall.', /^same/],
    ['$&\nA MOVE SENDS ROBOT 1 TO A WALL.', /^same/],
    ['$&\nYou could move robot 3 to square B first.', /^same/],
    ['Type a move (e.g. robot 1 to R).', /^same/],
    ['Bring one of robots 1 to 4 to $2.', /^same/],
    ['Robot $1 -> $2\nRobot 1 is at 238', /^same/],
    ['Target: $2   Robot: #$1', /^same/],
    ['Robot 1 must reach square $2', /not 1 to M/],
    ['Get robot #1 to $2!', /not 1 to M/],
    ['Move robot $1 to square N', /not 2 to N/],
    ['Target: $2   Robot: #1', /^unsure/],
    ['Goal robot: 1\nGoal letter: $2', /^unsure/],
  ])('read the goal in %j', (words, verdict) => {
    expect(outcome('goal', 'd', saying(words))).toMatch(verdict);
  });

  test('take A for a letter where it is the goal', () => {
    expect(outcome('goal', 's,3 A', saying('Get robot 3 to A in few moves'))).toBe('same');
    expect(outcome('goal', 's,3 A', saying('Get robot 2 to A in few moves'))).toMatch(/not 2 to A/);
  });

  test('leave what is printed on stderr to staff, and say so', () => {
    const expected = reference(win);
    const told = (view, edit, stderr) => view(edited(expected, edit, { stderr }), expected);
    const silent = (text) => text.replace(victory, '');
    expect(told(game, silent, 'You win!\n').unsure).toMatch(/winning message on stderr/);
    expect(told(game, silent, 'sh: 1: cls: not found\nTERM environment variable not set.\n').message).toMatch(
      /without a message/,
    );
    expect(told(robots, inBoards(''), expected.output).unsure).toMatch(/board on stderr/);
    expect(told(header, () => '', expected.output).unsure).toMatch(/header on stderr/);
  });

  test('judge the letters of a game that the wrong robot won as far as it went', () => {
    const [parked, expected] = [reference('s,2 O,1l,1u').turns.slice(0, 4), reference('s,2 O,1l,1u')];
    const endedBy = (edit) => {
      const turns = parked.with(3, { ...parked[3], output: edit(parked[3].output.replace(prompt, 'You win!')) });
      return pieces({ ...expected, turns, wantedMore: false }, expected);
    };
    expect(endedBy((text) => text)).toEqual(pieces(expected, expected));
    expect(endedBy(inBoards((drawn) => drawn.replace('1', 'O'))).message).toMatch(/Robot 1 should be at square 226/);
    expect(endedBy(inBoards('')).unsure).toMatch(/wrong robot/);
    expect(endedBy((text) => text.replace('You win!', '')).message).toMatch(/ended before it had taken all/);
  });

  const waiting = { wantedMore: true };
  const after = (words) => (text) => text.replace(victory, words);
  test.each([
    ['no last board', (text) => (victory.test(text) ? 'You win!\n' : text), {}, /^same/],
    ['an offer of another game', after('You win! Again? '), waiting, /^same/],
    ['a question that we do not know', after('Again? '), waiting, /^unsure/],
    ['a wait for any key', after('Robot 2 got to H.\nEnter any key to exit: '), waiting, /^same/],
    ['only a wait for any key', after('Enter any key to exit: '), waiting, /^unsure/],
    ['only a goodbye', after('Thanks for playing! Exiting program...\n'), {}, /^unsure/],
    ['its own words and a goodbye', after('Home at last. Goodbye!\n'), {}, /^same/],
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
