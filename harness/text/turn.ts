import type { Text } from '../model/text.ts';
import type { TypedLine } from '../model/transcript.ts';
import { likeness } from './align.ts';
import { lineStart } from './conversation.ts';
import { isBlank, type Leeway, walkTogether } from './first-difference.ts';

export interface Side {
  text: Text;
  typed: TypedLine[];
  /** What happens where the text ends: "ends", "waits for input". */
  next?: string;
}

/** One side's part of the turn. `at` is where the two part; all three are indices into its whole text. */
export interface Stretch {
  start: number;
  at: number;
  end: number;
  /** The line typed at `end`. */
  next?: Text;
}

export interface Turn {
  expected: Stretch;
  actual: Stretch;
  /** The lines typed before this turn, placed in the actual text. */
  typed: TypedLine[];
}

const searchLength = 8000;

/**
 * The turn in which two texts first differ. The program's own turns are used if they fall where the reference's do;
 * if not, or if they were not seen, the reference's are borrowed.
 */
export function turnOfDifference(expected: Side, actual: Side, leeway: Leeway): Turn {
  const marks = expected.typed.map((line) => line.at);
  const { expectedAt, actualAt, landmarks } = walkTogether(expected.text, actual.text, leeway, marks);
  const own = actual.typed;
  const isNear = (x: number, y: number) => isBlank(actual.text.slice(Math.min(x, y), Math.max(x, y)));
  const isLoose = leeway.ignore.includes('white-space');
  const strays = landmarks.findIndex(
    (at, index) => at !== own[index]?.at && !(isLoose && own[index] && isNear(at, own[index].at)),
  );
  const agreeing = strays === -1 ? landmarks.length : strays;

  // A difference just after a typed line may really be something extra that was printed just before it.
  let index = landmarks.length;
  while (index > 0 && actualAt < actual.text.length && isBlank(expected.text.slice(marks[index - 1], expectedAt))) {
    const isBefore =
      own.length > 0 && agreeing >= index - 1
        ? (own[index - 1]?.at ?? Infinity) > actualAt
        : (expectedAt === marks[index - 1] && resumesAfterSpace(expected.text, expectedAt, actual.text, actualAt)) ||
          (isLoose && expected.text[(marks[index - 1] as number) - 1] === '\n' && isMidLine(actual.text, 0, actualAt));
    if (!isBefore) break;
    index--;
  }

  const typed = expected.typed.slice(0, index).map(({ text }, turn) => {
    const at = agreeing >= index ? own[turn]?.at : landmarks[turn];
    return { text, at: Math.min(at ?? actualAt, actualAt) };
  });
  const next = expected.typed[index];
  const wanted = { start: marks[index - 1] ?? 0, at: expectedAt, end: next?.at ?? expected.text.length };
  wanted.at = Math.min(wanted.at, wanted.end);
  const start = typed.at(-1)?.at ?? 0;
  const ownNext = own[index];
  const printed: Stretch = { start, at: actualAt, end: actual.text.length };
  if (own.length > 0 && agreeing >= index && (!ownNext || ownNext.at >= actualAt || isNear(ownNext.at, actualAt))) {
    const stop = wanted.at < wanted.end ? ownNext : own.find((line) => line.at > actualAt);
    if (stop) Object.assign(printed, { end: stop.at, at: Math.min(actualAt, stop.at), next: stop.text });
  } else if (next) {
    const end = borrowedEnd(expected.text, wanted, actual.text, printed);
    if (end !== undefined && (end > actualAt || wanted.at < wanted.end))
      Object.assign(printed, { end, next: next.text });
  }
  if (isLoose) {
    const [isWantedMidLine, isPrintedMidLine] = [
      isMidLine(expected.text, wanted.start, wanted.at),
      isMidLine(actual.text, start, printed.at),
    ];
    if (isWantedMidLine && !isPrintedMidLine) backToLineEnd(actual.text, printed);
    if (isPrintedMidLine && !isWantedMidLine) backToLineEnd(expected.text, wanted);
  }
  return { expected: { ...wanted, next: next?.text }, actual: printed, typed };
}

function isMidLine(text: Text, start: number, at: number): boolean {
  return !isBlank(text.slice(Math.max(start, lineStart(text, at)), at));
}

/** Passing over white space can carry one side on to its next line, when the difference is that its line is shorter. */
function backToLineEnd(text: Text, stretch: Stretch): void {
  stretch.at = stretch.start + text.slice(stretch.start, stretch.at).trimEnd().length;
}

function resumesAfterSpace(expected: Text, expectedAt: number, actual: Text, actualAt: number): boolean {
  const rest = actual.slice(actualAt, actualAt + 200);
  return isBlank(rest.charAt(0)) && rest.trimStart().startsWith(expected.slice(expectedAt, expectedAt + 4));
}

/** Where the actual turn probably ends: after the reference's prompt, or else before what follows that prompt. */
function borrowedEnd(expected: Text, wanted: Stretch, actual: Text, printed: Stretch): number | undefined {
  const promptStart = Math.max(wanted.start, lineStart(expected, wanted.end));
  const prompt = expected.slice(promptStart, wanted.end).trim();
  const following = /^\s*[^\n]{0,8}/.exec(expected.slice(wanted.end, wanted.end + 40))?.[0] ?? '';
  const from = Math.max(printed.start, lineStart(actual, printed.at));
  const nearby = actual.slice(0, printed.at + searchLength);
  const followingAt = following ? nearby.indexOf(following, printed.at) : -1;
  const isPromptMistyped =
    wanted.at >= promptStart && followingAt !== -1 && likeness(prompt, actual.slice(from, followingAt)) >= 0.5;
  const promptAt = prompt && !isPromptMistyped ? nearby.indexOf(prompt, from) : -1;
  if (promptAt === -1) return followingAt === -1 ? undefined : followingAt;
  const end = promptAt + prompt.length;
  return Math.max(printed.at, end + (/^ */.exec(nearby.slice(end))?.[0].length ?? 0));
}
