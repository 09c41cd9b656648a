// Reads the goal out of a program's own words.
import type { Run } from 'gradecase';
import { boardsOf, textOf } from './screen.ts';

export interface StatedGoal {
  robot: number;
  letter: string;
  /** The words say that this robot is to go to this letter. Otherwise the two are only near each other. */
  isPlain: boolean;
}

const example = /\b(e\.?g\b\.?|ex\b\.?|example|instance|like|such as)[^.)]*/gi;
const choices = /\b[1A] ?(-|to|through|\.\.+) ?[4O]\b|\b1\W+2\W+3\W+(or |and )?4\b/g;
const robotNumber = /\b(?:robot|bot|piece)(?: number| is| no)?\W{0,4}(\d+)\b|\b(\d) robot\b|\bnumber (\d) is\b/gi;
// "a" before a word is no letter, and nor is the s of "robot's".
const loneLetter = /(?<![\w'’])(?:[A-Zb-z]|a(?! +\w))(?![\w'’])/g;
const heading =
  /^\W*(?:(?:must|should|has to|needs to|is) )?(?:(?:go|get|move|going|heading) )?(?:to|onto|for|reach|[-=]+>)\W+(?:(?:the|square|letter|position|goal|target)\W+)*$/i;
const goalWords = /\b(goal|target|chosen|selected|your robot)\b/i;

/** What the program said after the last line of input, the likeliest first. What agrees with its board hides the rest. */
export function statedGoals(run: Run): StatedGoal[] {
  const lines = wordsOf(run);
  const shown = (boardsOf(run).at(-1)?.squares ?? []).filter((symbol) => /[A-Z]/.test(symbol));
  const stated = lines.flatMap(goalsInLine).reverse();
  const agreeing = stated.filter(({ letter }) => shown.includes(letter));
  const plain = (goals: StatedGoal[]) => goals.filter(({ isPlain }) => isPlain);
  // Where every letter shows, to agree with the board says little.
  const ranked = shown.length === 1 ? [plain(agreeing), agreeing, plain(stated)] : [plain(agreeing), plain(stated)];
  return [...ranked, spreadOut(lines, shown)].find((goals) => goals.length > 0) ?? [];
}

/** Whether this letter is among the words that follow the last line of input. */
export function mentions(run: Run, letter: string): boolean {
  return wordsOf(run).some((line) => lettersIn(line).includes(letter));
}

/** The usual words with a stray character for the robot, as when 2 is printed in place of '2'. */
export function misnamesRobot(run: Run, letter: string): boolean {
  const words = new RegExp(`[Rr]obot [\\x00-\\x04./] to (?:square )?${letter}(?!\\w)`);
  return words.test(textOf(run.turns.slice(-1)).join('\n'));
}

function wordsOf(run: Run): string[] {
  return textOf(run.turns.slice(-1)).map((line) => line.replace(example, '').replace(choices, ''));
}

function goalsInLine(line: string): StatedGoal[] {
  return robotsIn(line).flatMap(({ robot, end }) =>
    [...line.matchAll(loneLetter)].flatMap(({ 0: letter, index }) => {
      const isPlain = heading.test(line.slice(end, index));
      return isPlain || /[A-Z]/.test(letter) ? { robot, letter: letter.toUpperCase(), isPlain } : [];
    }),
  );
}

/** The robot on one line, and the letter on another or on the board alone. */
function spreadOut(lines: string[], shown: string[]): StatedGoal[] {
  const said = shown.filter((letter) => lines.some((line) => lettersIn(line).includes(letter)));
  const letters = said.length > 0 ? said : shown;
  const about = lines.filter((line) => said.length > 0 || goalWords.test(line));
  const robots = new Set(about.flatMap(robotsIn).map(({ robot }) => robot));
  if (robots.size !== 1 || letters.length !== 1) return [];
  return [{ robot: [...robots][0] as number, letter: letters[0] as string, isPlain: false }];
}

function robotsIn(line: string): { robot: number; end: number }[] {
  return [...line.matchAll(robotNumber)].map((match) => ({
    robot: Number(match[1] ?? match[2] ?? match[3]),
    end: match.index + match[0].length,
  }));
}

function lettersIn(line: string): string[] {
  return (line.match(loneLetter) ?? []).map((letter) => letter.toUpperCase());
}
