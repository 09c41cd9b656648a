import type { Excerpt, Explanation, Line, Row } from '../model/explanation.ts';
import type { Text } from '../model/text.ts';
import { alignLines, type Pair } from './align.ts';
import { abridge, afterInput, leadUpTo, lineStart, newlinesBefore, typedSpans } from './conversation.ts';
import { draw, quote } from './draw.ts';
import { firstDifference, isBlank, type Leeway, whiteSpaceAside } from './first-difference.ts';
import { markLines } from './mark.ts';
import { type Mistake, nameMistake } from './name-mistake.ts';
import { nameSpacing } from './name-spacing.ts';
import { type Side, type Stretch, type Turn, turnOfDifference } from './turn.ts';
import { count, masked } from './words.ts';

export interface Mismatch {
  subject: string;
  expected: Side;
  actual: Side;
  leeway: Leeway;
  /** Nothing but white space differs. Otherwise white space is passed over, as the lesser mistake. */
  spacing: boolean;
  /** The case's input, shown where no turns are known. */
  input: Text[];
  /** A turn of up to this many lines is shown whole. */
  wholeUpTo: number;
}

const contextLines = 10;
const shortAnswerLines = 3;
const stateLines = 14;

/** Names the first difference between two texts, and shows the turn in which it lies. */
export function explainDifference(found: Mismatch): Explanation {
  // With no turns to set them against, the program's own would cut its answer off from the expected one.
  const mismatch = found.expected.typed.length > 0 ? found : { ...found, actual: { ...found.actual, typed: [] } };
  const { expected, actual, spacing } = mismatch;
  const leeway = spacing ? mismatch.leeway : whiteSpaceAside(mismatch.leeway);
  const turn = turnOfDifference(expected, actual, leeway);
  const wanted = windowOf(expected.text, turn.expected, mismatch.wholeUpTo);
  const printed = windowOf(actual.text, turn.actual, mismatch.wholeUpTo);
  if (wanted.start > turn.expected.start || printed.start > turn.actual.start) {
    Object.assign(wanted, windowOf(expected.text, turn.expected, contextLines));
    Object.assign(printed, windowOf(actual.text, turn.actual, contextLines));
  }
  const pairs = alignWindows(wanted, printed, leeway);
  const linesOf = (pair: Pair) => [wanted.lines[pair.expected ?? -1], printed.lines[pair.actual ?? -1]] as const;
  const differs = (pair: Pair, under: Leeway) => firstDifference(linesOf(pair)[0] ?? '', linesOf(pair)[1] ?? '', under);
  // A tolerance can excuse a line on its own that it does not excuse in place, such as a blank one.
  const byLine = pairs.some((pair) => differs(pair, leeway)) ? leeway : { ignore: [] };
  const isReached = (pair: Pair) => (pair.expected ?? -1) >= wanted.focus || (pair.actual ?? -1) >= printed.focus;
  const focus = Math.max(
    0,
    pairs.findIndex((pair) => isReached(pair) && differs(pair, byLine)),
  );
  const isWhole = wanted.isWhole && printed.isWhole && pairs.length <= mismatch.wholeUpTo + contextLines;
  const shown = isWhole
    ? pairs
    : pairs.slice(0, Math.max(focus + contextLines, wanted.isWhole ? wanted.lines.length : 0));

  const rows = shown.map((pair): Row => {
    const row = markLines(...linesOf(pair), byLine);
    if (pair.expected === wanted.lines.length - 1) row.expected?.push(...wanted.prompt);
    if (pair.actual === printed.lines.length - 1) row.actual?.push(...printed.prompt);
    return row;
  });
  const closing = (side: Side, stretch: Stretch, window: Window, key: keyof Pair): Line | null => {
    const isCut = !window.reachesEnd || pairs.slice(shown.length).some((pair) => pair[key] !== undefined);
    if (isCut) return [{ text: '(goes on)', kind: 'note' }];
    if (stretch.next !== undefined) return window.prompt.length > 0 ? null : typedSpans(stretch.next);
    return side.next ? [{ text: `(${side.next})`, kind: 'note' }] : null;
  };
  const last = {
    expected: closing(expected, turn.expected, wanted, 'expected'),
    actual: closing(actual, turn.actual, printed, 'actual'),
  };
  if (last.expected || last.actual) rows.push(last);

  const mistake = spacing
    ? nameSpacing(...within(expected.text, turn.expected), ...within(actual.text, turn.actual))
    : nameRow(mismatch, turn, pairs.slice(focus).map(linesOf), leeway);
  const wasRead = actual.typed.length === 0 || actual.typed.length >= turn.typed.length;
  const given = turn.typed.at(-1)?.text;
  // A long input would bury a slip that it has nothing to do with.
  const isWorthSaying = wasRead && !(mistake.cosmetic && (given?.length ?? 0) > 30);
  // A short answer means little without the state that it was given in, such as the board before a refused move.
  const wantsState = !spacing && !mistake.cosmetic && wanted.lines.length <= shortAnswerLines;
  const { subject } = mismatch;
  const where = subject === 'output' || mistake.clause.startsWith(nameOf(subject)) ? '' : `in ${draw(subject)}, `;
  return {
    summary: afterInput(isWorthSaying ? given : undefined, where + mistake.clause),
    cause: `${mismatch.subject}:${mistake.cause}`,
    ...(mistake.cosmetic && { cosmetic: true }),
    excerpt: { ...surroundings(mismatch, turn, printed.start, wantsState), rows },
    notes: mistake.note ? [mistake.note] : [],
  };
}

/** A file's name is quoted, so that it keeps its letter case at the start of a sentence. */
function nameOf(subject: string): string {
  return subject !== 'stderr' && /^\S+$|\.\w+$/.test(subject) ? quote(subject) : draw(subject);
}

function within(text: Text, { start, at, end }: Stretch): [Text, number] {
  return [text.slice(start, end), at - start];
}

/** `rows` starts at the first pair of lines that differ. */
function nameRow(mismatch: Mismatch, turn: Turn, rows: (readonly [Text?, Text?])[], leeway: Leeway): Mistake {
  const { subject, expected, actual } = mismatch;
  const [wanted = '', printed = ''] = rows[0] ?? [];
  const [x, y] = [quote(wanted.trim()), quote(printed.trim())];
  const who = subject === 'output' ? 'your program' : nameOf(subject);
  const isPrompt = turn.expected.next !== undefined && !isBlank(wanted) && !wanted.endsWith('\n');
  if (isPrompt && isBlank(printed) && (turn.actual.next !== undefined || actual.next?.startsWith('waits'))) {
    return { clause: `the prompt ${x} is missing`, cause: `missing:${masked(wanted)}`, cosmetic: true };
  }
  if (isBlank(actual.text.slice(turn.actual.at)) && isBlank(printed)) {
    if (actual.next?.startsWith('waits')) {
      return {
        clause: `your program waited for more input when it should have printed ${x}`,
        cause: `waited:${masked(wanted)}`,
      };
    }
    if (!isBlank(actual.text))
      return { clause: `${who} stopped early: ${x} should come next`, cause: `stopped:${masked(wanted)}` };
    const nothing = subject === 'output' ? 'your program printed nothing' : `${who} is empty`;
    return { clause: `${nothing}: it should start with ${x}`, cause: 'nothing' };
  }
  if (isBlank(expected.text.slice(turn.expected.at)) && isBlank(wanted)) {
    return { clause: `${who} went on with ${y} when it should have ended`, cause: `went-on:${masked(printed)}` };
  }
  if (!isBlank(wanted) && !isBlank(printed)) return nameMistake(wanted, printed, leeway);
  const lacking = isBlank(printed) ? 1 : 0;
  const pairedAt = rows.findIndex((row) => !isBlank(row[lacking] ?? ''));
  const lines = rows
    .slice(0, pairedAt === -1 ? undefined : pairedAt)
    .filter((row) => !isBlank(row[1 - lacking] ?? '')).length;
  if (lacking === 1) {
    const clause = lines > 1 ? `${lines} lines are missing, starting with ${x}` : `the line ${x} is missing`;
    return { clause, cause: `missing:${masked(wanted)}` };
  }
  const clause =
    lines > 1 ? `there are ${count(lines, 'extra line')}, starting with ${y}` : `there is an extra line, ${y}`;
  return { clause, cause: `extra:${masked(printed)}` };
}

function surroundings(
  { subject, actual, expected, input }: Mismatch,
  turn: Turn,
  from: number,
  wantsState: boolean,
): Omit<Excerpt, 'rows'> {
  const { start, at } = turn.actual;
  // Lines typed with no output between them are one command, and are shown together.
  const together = from === start ? Math.min(10, turn.typed.filter((line) => line.at === start).length) : 0;
  const earlier = wantsState && together > 0 ? turn.typed.at(-together - 1) : undefined;
  const state = earlier ? newlinesBefore(actual.text, start) - newlinesBefore(actual.text, earlier.at) + 1 : 0;
  const before = actual.text.slice(Math.max(start, lineStart(actual.text, at)), at);
  return {
    subject: draw(subject),
    line: newlinesBefore(actual.text, at) + turn.typed.length + 1,
    column: before.replace(/[\u{10000}-\u{10ffff}]/gu, '_').length + 1,
    ...leadUpTo(actual.text, turn.typed, from, together + (state <= stateLines ? state : 0)),
    ...(expected.typed.length === 0 && { foldedInput: abridge(input), wholeInput: true }),
  };
}

type Window = ReturnType<typeof windowOf>;

/** At most `reach` lines before the difference and twice as many from it on, each with its newline. */
function windowOf(text: Text, stretch: Stretch, reach: number) {
  let start = Math.max(stretch.start, lineStart(text, stretch.at));
  let focus = 0;
  for (; focus < reach && start > stretch.start; focus++) start = Math.max(stretch.start, lineStart(text, start - 1));
  const lines: Text[] = [];
  let at = start;
  while (at < stretch.end && lines.length < focus + 2 * reach) {
    const end = Math.min(stretch.end, text.indexOf('\n', at) + 1 || stretch.end);
    lines.push(text.slice(at, end));
    at = end;
  }
  const reachesEnd = at >= stretch.end;
  const isPrompt = reachesEnd && lines.at(-1)?.endsWith('\n') === false;
  const prompt = isPrompt && stretch.next !== undefined ? typedSpans(stretch.next) : [];
  return { start, focus, lines, prompt, reachesEnd, isWhole: reachesEnd && start === stretch.start };
}

/** The lines before the difference are aligned apart from the rest, so that the diff cannot move it. */
function alignWindows(wanted: Window, printed: Window, leeway: Leeway): Pair[] {
  const agree = (x: Text, y: Text) => x === y || !firstDifference(x.slice(0, 400), y.slice(0, 400), leeway);
  const shift = (index: number | undefined, by: number) => (index === undefined ? undefined : index + by);
  return [
    ...alignLines(wanted.lines.slice(0, wanted.focus), printed.lines.slice(0, printed.focus), agree),
    ...alignLines(wanted.lines.slice(wanted.focus), printed.lines.slice(printed.focus), agree).map((pair) => ({
      expected: shift(pair.expected, wanted.focus),
      actual: shift(pair.actual, printed.focus),
    })),
  ];
}
