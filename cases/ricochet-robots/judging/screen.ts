// What a player would see of a run, whatever words the program uses.
import type { Run, Unsure } from 'gradecase';
import { boardsIn, type DrawnBoard } from './boards.ts';

export type Ending = 'goes on' | 'ends with a message' | 'ends with no message';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour and cursor codes start with ESC
const terminalCodes = /\x1b(?:\[[0-?]*[ -/]*[@-~]|c)|[\r\f\x07]/g;
const announcement = /robot\W{0,3}(\d+)\W+(?:to|onto)\W+(?:(?:the|square|letter|position|goal)\W+)*([a-z])(?!\w)/gi;
const winningWords = /congrat|\bw[io]n\b|winner|victory|solved|well done|(did|made) it|reached|success|game over/i;

export const noBoard = 'Your program did not draw a board.';
export const unreadable: Unsure = {
  unsure: 'Your program drew a board, but the robots could not be read from it: it is not 16 rows of 16 symbols.',
};

/** The lines of these turns. Each turn starts a new line, as it does when the player presses Enter. */
function linesOf(turns: Run['turns']): string[] {
  return turns.flatMap(({ output }) => output.replace(terminalCodes, '').replace(/\n$/, '').split('\n'));
}

/** The lines that are not blank, not part of a board, and not its column numbers. */
export function textOf(turns: Run['turns']): string[] {
  const lines = linesOf(turns);
  const drawn = new Set(boardsIn(lines).flatMap((board) => (board.squares ? board.lines : [])));
  return lines.filter((line) => line.trim() && !drawn.has(line) && !/^\s*(\d+ +){8}/.test(line));
}

export function boardsOf(run: Run): DrawnBoard[] {
  return boardsIn(linesOf(run.turns));
}

/** The square of each letter in the case's board.txt. */
export function lettersOf(run: Run): Map<string, number> {
  const entries = (run.given.files['board.txt'] ?? '').matchAll(/^(\d+) \S{4} ([A-Z])\s*$/gm);
  return new Map([...entries].map(([, square, letter]) => [letter as string, Number(square)]));
}

/** The goal as the program named it after the last line of input, if its words are close to the usual ones. */
export function announcedGoal(run: Run): { robot: number; letter: string } | undefined {
  const match = [...textOf(run.turns.slice(-1)).join('\n').matchAll(announcement)].at(-1);
  return match && { robot: Number(match[1]), letter: (match[2] as string).toUpperCase() };
}

/** The usual words with a stray character for the robot, as when 2 is printed in place of '2'. */
export function misnamesRobot(run: Run, letter: string): boolean {
  const words = new RegExp(`[Rr]obot [\\x00-\\x04./] to (?:square )?${letter}(?!\\w)`);
  return words.test(textOf(run.turns.slice(-1)).join('\n'));
}

/** What came of the last move that the program took. A message is a line that it had not printed before that move. */
export function endingOf(run: Run): Ending | Unsure {
  const lastMove = Math.max(1, lastTurnOf(run));
  const earlier = textOf(run.turns.slice(0, lastMove)).map(withoutNumbers);
  const later = textOf(run.turns.slice(lastMove)).map(withoutNumbers);
  const message = later.filter((line) => !earlier.includes(line)).join('\n');
  if (!run.wantedMore) return message ? 'ends with a message' : 'ends with no message';

  const asksForMove = later.includes(earlier.at(-1) ?? '');
  if (asksForMove || !message) return 'goes on';
  // It asks something else, such as whether to play again.
  if (winningWords.test(message)) return 'ends with a message';
  return {
    unsure: 'Your program still wanted input after the last move, and it is not clear whether the game was over.',
  };
}

/** The last turn in which something other than a blank line was typed. */
export function lastTurnOf(run: Run): number {
  return run.turns.findLastIndex(({ typed }) => typed?.trim());
}

function withoutNumbers(line: string): string {
  return line.replace(/\d+/g, '#').replace(/\s+/g, ' ').trim();
}
