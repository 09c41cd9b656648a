import type { Check, Checker, Run } from 'gradecase';
import { announcedGoal, boardsOf, lettersOf, misnamesRobot, noBoard, unreadable } from './screen.ts';

interface Goal {
  /** Absent where the program does not name it in words that we know. */
  robot?: number;
  letter: string;
}

// A right program has 15 letters to choose from, so it shows one goal 7 times running with odds of at most 15^-6, or
// 1 in 11 million (60^-6, or 1 in 47 billion, where its robot can be read too). That is the only way to fail by chance.
const runsBeforeFailing = 7;
// It keeps one robot for 12 runs with odds of 4^-11, or 1 in 4 million, and then goes to staff. See `runs` in modes.yaml.
const runsBeforeAskingStaff = 12;

/** The goal is a robot from 1 to 4, and a letter on its own square. */
export const valid: Checker = (runs) => runs.map(goalOf).find(isVerdict) ?? { passed: true };

/** Both the robot and the letter change from run to run. */
export const varies: Checker = (runs) => {
  const read = runs.map(goalOf);
  const verdict = read.find(isVerdict);
  if (verdict) return verdict;
  const goals = read as Goal[];
  const { robot, letter } = goals[0] as Goal;
  const letterVaries = goals.some((goal) => goal.letter !== letter);
  const robotVaries = goals.some((goal) => goal.robot !== robot);
  if (letterVaries && (robotVaries || robot === undefined)) return { passed: true };

  const times = `in all ${runs.length} runs, which were a second apart`;
  if (!letterVaries && !robotVaries) {
    const message = `Random mode chose ${robot === undefined ? '' : `robot ${robot} and `}square ${letter} ${times}.`;
    return { passed: false, message, final: runs.length >= runsBeforeFailing };
  }
  const message = `Random mode chose ${letterVaries ? `robot ${robot}` : `square ${letter}`} ${times}.`;
  return runs.length >= runsBeforeAskingStaff ? { unsure: message } : { passed: false, message };
};

function goalOf(run: Run): Goal | Check {
  const failed = (message: string): Check => ({ passed: false, message, final: true });
  const board = boardsOf(run).at(-1);
  if (!board) return failed(noBoard);
  if (!board.squares) return unreadable;
  const named = announcedGoal(run);
  if (named && (named.robot < 1 || named.robot > 4)) {
    return failed(`Random mode chose robot ${named.robot}, but the robots are 1 to 4.`);
  }
  const shown = board.squares.filter((symbol) => /[A-Z]/.test(symbol));
  const letter = named?.letter ?? (shown.length === 1 ? shown[0] : undefined);
  if (!letter) return failed(`After r, the board should show one letter, the goal. Yours shows ${shown.length}.`);
  if (!named && misnamesRobot(run, letter)) {
    return failed('Random mode names a robot that is not a number from 1 to 4. Is a char mixed up with an int?');
  }
  const square = lettersOf(run).get(letter);
  if (square === undefined) return failed(`Random mode chose square ${letter}, which is not a letter in board.txt.`);
  // A robot may stand on it, where the program places the robots at random too.
  if (board.squares[square] !== letter && !(named && /[1-4]/.test(board.squares[square] ?? ''))) {
    return failed(`Random mode chose ${letter}, but your board does not show that letter on its square, ${square}.`);
  }
  return { robot: named?.robot, letter };
}

function isVerdict(read: Goal | Check): read is Check {
  return !('letter' in read);
}
