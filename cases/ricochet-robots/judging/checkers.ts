// What each program may say in its own words.
import type { Check, Checker, Run } from 'gradecase';
import { isProse } from './boards.ts';
import { unlessPaused } from './pauses.ts';
import { lastTurnOf, notRead, stderrOf, textOf } from './screen.ts';

const passed: Check = { passed: true };
const failed = (message: string): Check => ({ passed: false, message });

/**
 * For a game in default mode with no blocked move. Each prompt may give the number of the move to come, or of the moves
 * made so far. A number is looked for from its own turn onwards, because where waits cannot be seen, a program that
 * pauses is given its next line early.
 */
export const moveNumbers: Checker = unlessPaused(([only]: Run[]) => {
  const run = only as Run;
  const moves = run.given.input.trim().split('\n').length - 1;
  if (lastTurnOf(run) <= moves) return failed('Your program ended before it had taken all the moves.');
  const numbers = run.turns.flatMap((each, turn) =>
    (textOf([each]).filter(isOutsideDrawing).join(' ').match(/\d+/g) ?? []).map((digits) => ({
      turn,
      value: Number(digits),
    })),
  );
  const countsUpTo = (turnOfOne: number): number => {
    let next = 1;
    for (const { turn, value } of numbers) if (value === next && turn >= next - 1 + turnOfOne) next++;
    return next - 1;
  };
  if (textOf(run.turns).some((line) => /^\s*0\.\s/.test(line))) return failed('The first move is number 1, not 0.');
  if (countsUpTo(1) > moves || countsUpTo(2) >= moves) return passed;
  if (new RegExp(`\\b${moves}\\b`).test(stderrOf(run).turns[0]?.output ?? '')) return notRead('its move numbers');
  return failed(`Each move should have a number, counting from 1. After ${moves} moves, the next is ${moves + 1}.`);
});

/** The robots on a board that cannot be read are not move numbers. */
function isOutsideDrawing(line: string): boolean {
  return isProse(line) || !/\|.*\|/.test(line);
}

/** The game is not over. The case gives spare moves, which a program that only waits for Enter would not outlast. */
export const goesOn: Checker = unlessPaused(([run]: Run[]) =>
  run?.wantedMore ? passed : failed('Your game ended, but the robot that has to reach the goal is not on it.'),
);

/** The program ends when it is given x or X, and not before. */
export const quits: Checker = unlessPaused(([only]: Run[]) => {
  const run = only as Run;
  const x = run.given.input.trim().at(-1);
  if (run.turns[lastTurnOf(run)]?.typed !== x) return failed(`Your program ended before it was given ${x}.`);
  return run.wantedMore
    ? failed(`Your program should end when it is given ${x}, but it waited for more input.`)
    : passed;
});
