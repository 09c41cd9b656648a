// Only `drawing` compares the board as it was drawn. The others read the robots and letters off a run's last board and
// set them on the reference's drawing, so that a difference in the walls or the spacing is charged once.
import type { Run, Unsure, View, Viewed } from 'gradecase';
import { type DrawnBoard, size } from './boards.ts';
import { endingOf } from './ending.ts';
import { unlessPaused } from './pauses.ts';
import { boardOnStderr, boardsOf, lastTurnOf, lettersOf, noBoard, unreadable } from './screen.ts';
import { type StatedGoal, statedGoals } from './stated-goal.ts';

const title = 'the last board';
const tooSoon = 'Your game ended before the right robot had stopped on the goal.';
const isRobot = (symbol: string) => /[1-4]/.test(symbol);

/** The last board, character by character. */
export const drawing: View = unlessPaused((run: Run) => {
  const board = boardsOf(run).at(-1);
  return board ? { title, text: `${board.lines.join('\n')}\n` } : withoutBoard(run);
});

/** Where the robots are. */
export const robots: View = unlessPaused((run: Run, expected: Run) =>
  viewOf(run, expected, (seen, wanted) =>
    seen.map((symbol, at) => (isRobot(symbol) ? symbol : isRobot(wanted[at] ?? '') ? '.' : (wanted[at] as string))),
  ),
);

/**
 * Where the robots are, and the letters that the reference shows. A game that is won by the wrong robot is charged
 * under winning, so here it is judged as far as it went.
 */
export const pieces: View = unlessPaused((run: Run, expected: Run) => {
  const turn = turnOfFalseWin(run, expected);
  if (turn === undefined) return piecesOf(run, expected);
  if (boardsOf({ ...run, turns: run.turns.slice(turn) }).length === 0) {
    return { unsure: 'Your game ended when the wrong robot stopped on the goal, and did not draw that robot there.' };
  }
  const soFar = piecesOf(upTo(turn, run), upTo(turn, expected));
  return isText(soFar) && !soFar.message ? piecesOf(expected, expected) : soFar;
});

/** The goal, at the start of a game. A board that shows every letter will do only if the goal is named in words. */
export const goal: View = unlessPaused((run: Run, expected: Run) => {
  const [stated, wanted] = [statedGoals(run), statedGoals(expected)[0] as StatedGoal];
  const viewed = stated.length > 0 ? piecesOf(run, expected) : viewOf(run, expected, (seen) => seen);
  if (!isText(viewed)) return viewed;
  const isRight = ({ robot, letter }: StatedGoal) => robot === wanted.robot && letter === wanted.letter;
  const named = stated.find(isRight) ?? stated[0] ?? wanted;
  const line = `Goal: robot ${named.robot} to square ${named.letter}`;
  if (isRight(named)) return withLine(viewed, line, undefined);
  const should = `The goal should be robot ${wanted.robot} to square ${wanted.letter}`;
  const said = `${named.robot} to ${named.letter}`;
  if (named.isPlain) return withLine(viewed, line, `${should}, not ${said}.`);
  return viewed.message ? withLine(viewed, line, undefined) : { unsure: `${should}, but yours seems to be ${said}.` };
});

/** Like `pieces`, and whether the game is over. The board need not be drawn again after the winning move. */
export const game: View = unlessPaused((run: Run, expected: Run) => {
  const isWon = !expected.wantedMore;
  const ending = run.wantedMore && !isWon ? 'goes on' : endingOf(run);
  const tookEveryMove = lastTurnOf(run) >= lastTurnOf(expected);
  const beforeLastMove = boardsOf(expected).at(-2)?.squares?.join('');
  const viewed = viewOf(run, expected, (seen, wanted) => {
    const shown = withoutSpareLetters(run, seen, wanted);
    const robotsOf = (squares = '') => squares.replace(/[^1-4]/g, '.');
    const isOneBehind = robotsOf(shown.join('')) === robotsOf(beforeLastMove);
    return isWon && tookEveryMove && isOneBehind && ending !== 'goes on' ? wanted : shown;
  });
  if (!isText(viewed)) return viewed;
  if (typeof ending !== 'string') return viewed.message ? viewed : ending;

  const mistakes = {
    'goes on': isWon ? 'The right robot has stopped on the goal, but your game went on.' : undefined,
    'ends with no message': isWon ? 'Your game ended without a message to say that it was won.' : tooSoon,
    'ends with a message': isWon && (tookEveryMove || !viewed.message) ? undefined : tooSoon,
  };
  const mistake = mistakes[ending];
  const message = mistake === tooSoon ? mistake : (viewed.message ?? mistake);
  return withLine({ ...viewed, message }, `(the game ${ending})`, undefined);
});

/** Letters that the reference does not show may show too, each on its own square. */
function piecesOf(run: Run, expected: Run): Viewed | Unsure {
  return viewOf(run, expected, (seen, wanted) => withoutSpareLetters(run, seen, wanted));
}

/** The turn in which another robot stopped on the goal, if the program took that for a win. */
function turnOfFalseWin(run: Run, expected: Run): number | undefined {
  const turn = expected.turns.findIndex((each) =>
    boardsOf({ ...expected, turns: [each] }).some(({ squares }) => !squares?.some((symbol) => /[A-Z]/.test(symbol))),
  );
  if (turn < 0 || !expected.wantedMore || lastTurnOf(run) < turn) return undefined;
  const ending = endingOf({ ...upTo(turn, run), wantedMore: run.wantedMore || lastTurnOf(run) > turn });
  const playedOn = boardsOf({ ...run, turns: run.turns.slice(turn + 1) }).length > 0;
  return !playedOn && ending === 'ends with a message' ? turn : undefined;
}

function upTo(turn: number, run: Run): Run {
  return { ...run, turns: run.turns.slice(0, turn + 1) };
}

function withoutBoard(run: Run): Viewed | Unsure {
  return boardOnStderr(run) ?? { title, text: '', message: noBoard };
}

/** `choose` gives the 256 symbols to show, from those on the program's board and those on the reference's. */
function viewOf(run: Run, expected: Run, choose: (seen: string[], wanted: string[]) => string[]): Viewed | Unsure {
  const boards = boardsOf(run);
  if (boards.length === 0) return withoutBoard(run);
  const seen = boards.at(-1)?.squares;
  // Robots that are never drawn as numbers must be drawn as something else.
  if (!seen || !boards.some(({ squares }) => squares?.some(isRobot))) return unreadable;

  const { lines, squares: wanted } = boardsOf(expected).at(-1) as Required<DrawnBoard>;
  const shown = choose(seen, wanted);
  const mistake = firstMistake(shown, wanted);
  const isCutShort = lastTurnOf(run) < lastTurnOf(expected) && !run.wantedMore;
  const message = mistake && isCutShort ? `Your program ended before it had taken all the input. ${mistake}` : mistake;
  return { title, text: redrawn(lines, shown), message };
}

function withoutSpareLetters(run: Run, seen: string[], wanted: string[]): string[] {
  const letters = lettersOf(run);
  return seen.map((symbol, at) => (letters.get(symbol) === at && wanted[at] === '.' ? '.' : symbol));
}

function redrawn(lines: string[], squares: string[]): string {
  const canvas = lines.map((line) => [...line.trimEnd()]);
  for (const [at, symbol] of squares.entries()) {
    canvas[2 * Math.floor(at / size) + 1]?.splice(4 * (at % size) + 3, 1, symbol);
  }
  return canvas.map((line) => `${line.join('')}\n`).join('');
}

/** A robot out of place explains a wrong letter, so robots come first. */
function firstMistake(shown: string[], wanted: string[]): string | undefined {
  const placesOf = (symbol: string, squares: string[]) => squares.flatMap((each, at) => (each === symbol ? at : []));
  const symbols = [...'1234', ...new Set([...wanted, ...shown])].filter((symbol) => symbol !== '.');
  for (const symbol of symbols) {
    const [[right], found] = [placesOf(symbol, wanted), placesOf(symbol, shown)];
    const stray = found.find((at) => at !== right);
    const name = isRobot(symbol) ? `Robot ${symbol}` : /[A-Z]/.test(symbol) ? `The letter ${symbol}` : `"${symbol}"`;
    if (right === undefined) {
      if (stray !== undefined) return `${name} should not be showing, but your board has it at ${placeOf(stray)}.`;
    } else if (stray !== undefined) {
      const where = `${found.includes(right) ? 'also ' : ''}has it at ${placeOf(stray)}`;
      return `${name} should be at ${placeOf(right)}, but your board ${where}.`;
    } else if (found.length === 0) {
      return `${name} should be at ${placeOf(right)}, but it is missing from your board.`;
    }
  }
  return undefined;
}

function placeOf(square: number): string {
  return `square ${square} (row ${Math.floor(square / size)}, column ${square % size})`;
}

function isText(viewed: ReturnType<View>): viewed is Viewed {
  return typeof viewed === 'object' && 'text' in viewed && viewed.text !== '';
}

function withLine(viewed: Viewed, line: string, mistake: string | undefined): Viewed {
  return { ...viewed, text: `${viewed.text}${line}\n`, message: mistake ?? viewed.message };
}
