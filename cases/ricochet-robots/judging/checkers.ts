// What each program may say in its own words.
import type { Check, Checker, Run } from 'gradecase';
import { isProse } from './boards.ts';
import { lastTurnOf, textOf } from './screen.ts';

const passed: Check = { passed: true };
const failed = (message: string): Check => ({ passed: false, message });

const headerWords =
  /\b(author|netid|(written|made|coded) by|program\W{0,3}\d|assignment|CS\W?\d{3}|20\d\d)\b|\b(name|by|TA|lab|class|course) ?:|\w@\w/i;
/** Names that belong to the game itself, and so are no sign of a header. */
const gameNames = /ricochet|robots?|alex randolph|hans im|munich|germany/gi;

/** The author, the course or the like. */
export const header: Checker = ([run]) => {
  const lines = textOf((run as Run).turns);
  if (lines.some((line) => headerWords.test(line))) return passed;
  const mayBeName = lines.some((line) => /\p{Lu}\p{Ll}+,? \p{Lu}\p{Ll}+/u.test(line.replace(gameNames, '')));
  return mayBeName
    ? { unsure: 'Your program may print a name, but no label such as "Author:" shows that it is a header.' }
    : failed('Your program should start by printing a header: the author, the program and the class.');
};

/** Enough words to explain the game, with the four directions among them. */
export const instructions: Checker = ([run]) => {
  const text = textOf((run as Run).turns)
    .filter((line) => !/^\W*\w+ ?:|random.*default|please enter the robot|^\W*move robot \d/i.test(line) || isKey(line))
    .join(' ');
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  if (words >= 10 && isKey(text)) return passed;
  return words >= 20
    ? { unsure: 'Your program prints some text, but it does not seem to say how to type the four directions.' }
    : failed('Your program should print instructions: the aim of the game, and how to type a move.');
};

function isKey(text: string): boolean {
  return ['l(eft)?', 'u(p|pwards?)?', 'r(ight)?', 'd(own|ownwards?)?'].every((direction) =>
    new RegExp(`\\b${direction}\\b`, 'i').test(text),
  );
}

/**
 * For a game in default mode with no blocked move. Each prompt may give the number of the move to come, or of the moves
 * made so far. A number is looked for from its own turn onwards, because where waits cannot be seen, a program that
 * pauses is given its next line early.
 */
export const moveNumbers: Checker = ([only]) => {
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
  return failed(`Each move should have a number, counting from 1. After ${moves} moves, the next is ${moves + 1}.`);
};

/** The robots on a board that cannot be read are not move numbers. */
function isOutsideDrawing(line: string): boolean {
  return isProse(line) || !/\|.*\|/.test(line);
}

/** The game is not over. The case gives spare moves, which a program that only waits for Enter would not outlast. */
export const goesOn: Checker = ([run]) =>
  run?.wantedMore ? passed : failed('Your game ended, but the robot that has to reach the goal is not on it.');

/** The program ends when it is given x, and not before. */
export const quits: Checker = ([only]) => {
  const run = only as Run;
  if (run.turns[lastTurnOf(run)]?.typed !== 'x') return failed('Your program ended before it was given x.');
  return run.wantedMore ? failed('Your program should end when it is given x, but it waited for more input.') : passed;
};
