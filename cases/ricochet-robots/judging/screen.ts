// What a player would see of a run, whatever words the program uses.
import type { Run, Unsure } from 'gradecase';
import { boardsIn, type DrawnBoard } from './boards.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour and cursor codes start with ESC
const terminalCodes = /\x1b(?:\[[0-?]*[ -/]*[@-~]|c)|[\r\f\x07]/g;
/** What `system("cls")` and the like leave on stderr. */
const shellNoise = /^(\S*sh: |TERM environment|'.*': unknown terminal|.*terminals database).*\n?/gm;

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

/** The run as if it had printed only what it wrote to stderr. */
export function stderrOf(run: Run): Run {
  return { ...run, turns: [{ output: run.stderr.replace(shellNoise, '') }] };
}

/** A player sees stderr too, but nothing shows when it was written. */
export function notRead(what: string): Unsure {
  return { unsure: `Your program may have printed ${what} on stderr (cerr), which the tests do not read. Use cout.` };
}

/** For a run with no board in its output. */
export function boardOnStderr(run: Run): Unsure | undefined {
  return boardsOf(stderrOf(run)).length > 0 ? notRead('its board') : undefined;
}

/** A line such as "Press Enter to begin", which asks for nothing in particular. */
export function waitsForKey(line: string): boolean {
  const request = /[^.!]*(\b(press|hit|push|tap)\W+(the )?(enter|return)\b|\bany (key|letter|character)\b).*/i.exec(
    line,
  );
  return request !== null && !/\b(move|robot|direction|then|and)\b/i.test(request[0]);
}

/** The last turn in which something other than a blank line was typed. */
export function lastTurnOf(run: Run): number {
  return run.turns.findLastIndex(({ typed }) => typed?.trim());
}
