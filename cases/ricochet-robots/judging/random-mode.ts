import type { Check, Checker, Run } from 'gradecase';
import { unlessPaused } from './pauses.ts';
import { boardOnStderr, boardsOf, lettersOf, noBoard, notRead, stderrOf, textOf, unreadable } from './screen.ts';
import { mentions, misnamesRobot, statedGoals } from './stated-goal.ts';

interface Goal {
  /** Absent where the program does not name it in words that we know. */
  robot?: number;
  letter: string;
}

// A right program has 15 letters to choose from, so it shows one goal 7 times running with odds of at most 15^-6, or
// 1 in 11 million (60^-6, or 1 in 47 billion, where its robot can be read too). That is the only way to fail by chance.
const runsBeforeFailing = 7;
// It keeps one robot for 12 runs with odds of 4^-11, or 1 in 4 million, and then goes to staff, unless it names no goal
// at all. See `runs` in modes.yaml.
const runsBeforeAskingStaff = 12;

/** The goal is a robot from 1 to 4, and a letter on its own square. */
export const valid: Checker = unlessPaused((runs: Run[]) => runs.map(goalOf).find(isVerdict) ?? { passed: true });

/** Both the robot and the letter change from run to run. */
export const varies: Checker = unlessPaused((runs: Run[]): Check => {
  const read = runs.map(goalOf);
  const verdict = read.find(isVerdict);
  if (verdict) return verdict;
  const goals = read as Goal[];
  const { robot, letter } = goals[0] as Goal;
  const letterVaries = goals.some((goal) => goal.letter !== letter);
  const isRobotRead = goals.every((goal) => goal.robot !== undefined);
  // However a program shows its robot, another robot makes it print something else.
  const robotVaries =
    new Set<unknown>(isRobotRead ? goals.map((goal) => goal.robot) : runs.map(apartFromLetter)).size > 1;
  if (letterVaries && robotVaries) return { passed: true };

  const times = `in all ${runs.length} runs, which were a second apart`;
  if (!letterVaries && !robotVaries) {
    const message = `Random mode chose ${robot === undefined ? '' : `robot ${robot} and `}square ${letter} ${times}.`;
    return { passed: false, message, final: runs.length >= runsBeforeFailing };
  }
  const isLastRun = runs.length >= runsBeforeAskingStaff;
  if (letterVaries && !isRobotRead) {
    if (textOf(stderrOf(runs[0] as Run).turns).length > 0) return notRead('the goal');
    const isSilent = !runs.every((run, n) => mentions(run, (goals[n] as Goal).letter));
    const message = `Random mode should choose a robot and say which, but only the letter changed ${times}.`;
    return isLastRun && !isSilent ? { unsure: message } : { passed: false, message };
  }
  const message = `Random mode chose ${letterVaries ? `robot ${robot}` : `square ${letter}`} ${times}.`;
  return isLastRun ? { unsure: message } : { passed: false, message };
});

function apartFromLetter(run: Run): string {
  return run.output.replace(/\b[A-Z]\b/g, '.');
}

function goalOf(run: Run): Goal | Check {
  const failed = (message: string): Check => ({ passed: false, message, final: true });
  const board = boardsOf(run).at(-1);
  if (!board) return boardOnStderr(run) ?? failed(noBoard);
  if (!board.squares) return unreadable;
  const stated = statedGoals(run);
  // Words that name two robots say nothing certain about either.
  const named = new Set(stated.map(({ robot }) => robot)).size === 1 ? stated[0] : undefined;
  if (named && (named.robot < 1 || named.robot > 4)) {
    const mistake = `robot ${named.robot}, but the robots are 1 to 4.`;
    return named.isPlain
      ? failed(`Random mode chose ${mistake}`)
      : { unsure: `Random mode seems to choose ${mistake}` };
  }
  const shown = board.squares.filter((symbol) => /[A-Z]/.test(symbol));
  const letter = stated[0]?.letter ?? (shown.length === 1 ? shown[0] : undefined);
  if (!letter) return failed(`After r, the board should show one letter, the goal. Yours shows ${shown.length}.`);
  if (!named && misnamesRobot(run, letter)) {
    return failed('Random mode names a robot that is not a number from 1 to 4. Is a char mixed up with an int?');
  }
  const square = lettersOf(run).get(letter);
  if (square === undefined) return failed(`Random mode chose square ${letter}, which is not a letter in board.txt.`);
  // A robot may stand on it, where the program places the robots at random too.
  if (board.squares[square] !== letter && !(stated[0] && /[1-4]/.test(board.squares[square] ?? ''))) {
    return failed(`Random mode chose ${letter}, but your board does not show that letter on its square, ${square}.`);
  }
  return { robot: named?.robot, letter };
}

function isVerdict(read: Goal | Check): read is Check {
  return !('letter' in read);
}
