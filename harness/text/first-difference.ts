import type { Comparison, Tolerance } from '../model/assignment.ts';
import type { Text } from '../model/text.ts';
import { boundary } from './draw.ts';
import { list } from './words.ts';

export type Leeway = Pick<Comparison, 'ignore' | 'numbers'>;

/** Where two texts part, as an index into each. An index at a text's length means that the text ran out. */
export interface Difference {
  expectedAt: number;
  actualAt: number;
}

export interface Walk extends Difference {
  /** For each landmark reached in the expected text, the matching index in the actual one. */
  landmarks: number[];
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes start with ESC
export const terminalEscape = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-B]|[78=>cDEM])/g;
const whiteSpace = /\p{White_Space}+/gu;
const number = /[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/iy;

/** With `asFarAsExpected`, whatever follows the expected text is no difference. */
export function firstDifference(
  expected: Text,
  actual: Text,
  leeway: Leeway,
  asFarAsExpected = false,
): Difference | undefined {
  if (expected === actual) return undefined;
  const { expectedAt, actualAt } = walkTogether(expected, actual, leeway);
  if (expectedAt === expected.length && (asFarAsExpected || actualAt === actual.length)) return undefined;
  return { expectedAt, actualAt };
}

/** Follows both texts for as long as they agree. `marks` are ascending indices into the expected text. */
export function walkTogether(expected: Text, actual: Text, leeway: Leeway, marks: number[] = []): Walk {
  const expectedIgnored = ignoredIn(expected, leeway.ignore);
  const actualIgnored = ignoredIn(actual, leeway.ignore);
  const anyCase = leeway.ignore.includes('letter-case');
  const landmarks: number[] = [];
  let e = 0;
  let a = 0;
  for (;;) {
    const before = a;
    while (expectedIgnored?.[e]) e++;
    while (actualIgnored?.[a]) a++;
    while (landmarks.length < marks.length && (marks[landmarks.length] as number) <= e) {
      landmarks.push(Math.max(before, a - (e - (marks[landmarks.length] as number))));
    }
    if (e === expected.length || a === actual.length) break;
    const wanted = leeway.numbers && numberAt(expected, e);
    const given = wanted && numberAt(actual, a);
    if (leeway.numbers && wanted && given) {
      if (!areClose(wanted, given, leeway.numbers)) break;
      e += wanted.length;
      a += given.length;
    } else if (
      expected.charCodeAt(e) === actual.charCodeAt(a) ||
      (anyCase && expected.charAt(e).toLowerCase() === actual.charAt(a).toLowerCase())
    ) {
      e++;
      a++;
    } else break;
  }
  return { expectedAt: boundary(expected, e), actualAt: boundary(actual, a), landmarks };
}

export function whiteSpaceAside({ ignore, numbers }: Leeway): Leeway {
  return { ignore: [...ignore, 'white-space'], numbers };
}

export function isBlank(text: Text): boolean {
  return !/\P{White_Space}/u.test(text);
}

const toleranceNames: Record<Tolerance, string> = {
  'trailing-space': 'white space at the end of a line or of the output',
  'white-space': 'all white space',
  'letter-case': 'letter case',
  'line-endings': 'Windows line endings',
  'terminal-escapes': 'colour and cursor codes',
  'last-newline': 'one newline at the very end',
};

export function describeLeeway({ ignore, numbers }: Leeway): string[] {
  const notes = ignore.length > 0 ? [`This case ignores ${list(ignore.map((name) => toleranceNames[name]))}.`] : [];
  const margins = [
    ...(numbers?.absolute ? [`${numbers.absolute}`] : []),
    ...(numbers?.relative ? [`${Number((numbers.relative * 100).toPrecision(12))}%`] : []),
  ];
  if (margins.length > 0) notes.push(`A number may be off by ${list(margins, 'or')}.`);
  else if (numbers) notes.push('Numbers are compared by their value.');
  return notes;
}

function ignoredIn(text: Text, ignore: Tolerance[]): Uint8Array | undefined {
  if (ignore.length === 0) return undefined;
  const ignored = new Uint8Array(text.length);
  const drop = (pattern: RegExp) => {
    for (const match of text.matchAll(pattern)) ignored.fill(1, match.index, match.index + match[0].length);
  };
  if (ignore.includes('terminal-escapes')) drop(terminalEscape);
  if (ignore.includes('line-endings')) drop(/\r(?=\n)/g);
  if (ignore.includes('last-newline')) drop(/\n$/g);
  if (ignore.includes('white-space')) drop(whiteSpace);
  else if (ignore.includes('trailing-space')) {
    let endOf: 'text' | 'line' | undefined = 'text';
    for (let at = text.length - 1; at >= 0; at--) {
      const character = text[at];
      if (ignored[at]) continue;
      if (character === '\n' && endOf !== 'text') endOf = 'line';
      else if (endOf && (character === ' ' || character === '\t' || character === '\n')) ignored[at] = 1;
      else endOf = undefined;
    }
  }
  return ignored;
}

function numberAt(text: Text, at: number): string | undefined {
  number.lastIndex = at;
  return number.exec(text)?.[0];
}

function areClose(wanted: string, given: string, margins: { absolute: number; relative: number }): boolean {
  if (wanted === given) return true;
  const [x, y] = [Number(wanted), Number(given)];
  if (!Number.isFinite(x) || !Number.isFinite(y)) return false;
  const margin = Math.max(margins.absolute, margins.relative * Math.abs(x));
  // Doubles cannot tell large whole numbers apart.
  if (!/[.e]/i.test(wanted + given)) return Math.abs(Number(BigInt(wanted) - BigInt(given))) <= margin;
  // The allowance is for binary rounding: 1.1 - 1 is a little more than 0.1.
  return Math.abs(x - y) <= margin + (margin && Number.EPSILON * Math.max(Math.abs(x), Math.abs(y)));
}
