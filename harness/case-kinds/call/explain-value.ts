import { type Difference, difference, numberText } from '../../calls/compare.ts';
import { marks, type Notation, showValue } from '../../calls/notation.ts';
import type { Value } from '../../model/call.ts';
import type { Explanation, Line } from '../../model/explanation.ts';
import type { Text } from '../../model/text.ts';
import { boundary, draw, drawExactly, drawMarked, quote } from '../../text/draw.ts';
import type { Moment } from './judge.ts';

/** Values up to this long are given whole in the sentence. */
const short = 50;
const around = 45;

/** `actual` is undefined where nothing was returned. A value that `isHeld` is a name's or a field's, and not a result. */
export function explainValue(
  { test, shown, topic, dialect: { notation } }: Moment,
  expected: Value,
  actual: Value | undefined,
  printed: Text,
  isHeld: boolean,
): Explanation {
  const given = actual ?? null;
  const found = difference(expected, given, { ...test.compare, ...test.checks }) as Difference;
  const [wanted, got] = [showValue(expected, notation), showValue(given, notation)];
  const [did, should] = isHeld ? ['is', 'should be'] : ['returned', 'should return'];
  const isLong = Math.max(wanted.length, got.length) > short;
  const isWhole = found.trail.length === 0 && found.expected.path?.length === 0;
  const summary =
    isLong && !isWhole
      ? `${shown} ${isHeld ? 'is wrong' : 'returned the wrong value'}: ${aboutDifference(found, notation)}.`
      : `${shown} ${did} ${actual === undefined ? 'nothing' : quote(got, short)}, and ${should} ${quote(wanted, short)}.`;
  const [cause, note] = usualMistake(found, isWhole && !isHeld, printed, notation) ?? [];
  const rows = [
    { expected: lineOf(expected, found.expected.path, notation), actual: lineOf(given, found.actual.path, notation) },
  ];
  const lines = printed
    .trimEnd()
    .split('\n')
    .slice(0, 6)
    .map((line) => draw(line));
  return {
    summary,
    cause: `${topic}:${cause ?? 'value'}`,
    ...((isLong || !isWhole) && { excerpt: { subject: 'the value', folded: 0, foldedInput: [], lead: [], rows } }),
    ...(printed.trim() && { quoted: { title: 'It printed', lines } }),
    notes: note ? [note] : [],
    ...(cause && { cosmetic: true }),
  };
}

function aboutDifference({ expected, actual, trail }: Difference, notation: Notation): string {
  const [wanted, got] = [expected.value, actual.value].map(
    (value) => value !== undefined && showValue(value, notation),
  );
  const where = trail.length > 0 ? `at ${quote(trail.map((step) => `[${showValue(step, notation)}]`).join(''))} ` : '';
  if (!wanted) return `${where}it has ${quote(got || '', short)} too many`;
  if (!got) return `${where}it lacks ${quote(wanted, short)}`;
  // Cut short, two long values could look alike.
  return Math.max(wanted.length, got.length) > short
    ? `${where}it differs where it is marked below`
    : `${where}it has ${quote(got)} where ${quote(wanted)} should be`;
}

/** A word for it, and a sentence. */
function usualMistake(
  { expected: { value: wanted }, actual: { value: got } }: Difference,
  isResult: boolean,
  printed: Text,
  notation: Notation,
): [string, string] | undefined {
  if (wanted === undefined || got === undefined) return undefined;
  const plain = (value: Value): string =>
    (typeof value === 'string' ? value : showValue(value, notation)).replace(/[\s"']|\.0$/g, '').toLowerCase();
  if (got === null && isResult && printed.trim()) {
    const what = plain(printed).includes(plain(wanted)) ? 'the answer' : 'something';
    return [
      'printed',
      `It printed ${what}, and returned nothing. Printing only shows a value: hand it back with return.`,
    ];
  }
  if (got === null && isResult)
    return ['nothing', 'Check that every way through the function ends in a return with a value.'];
  const [kind, wantedKind] = [kindOf(got), kindOf(wanted)];
  if (kind === wantedKind || got === null || wanted === null) return undefined;
  const isConverted = plain(got) === plain(wanted);
  return [
    `type ${kind}`,
    `That is ${kind}, where ${wantedKind} is wanted.${isConverted ? ' They may print alike, but they are not equal.' : ''}`,
  ];
}

function kindOf(value: Value): string {
  if (typeof value !== 'object' || !value) return typeof value === 'string' ? 'text' : 'a boolean';
  if (Array.isArray(value)) return 'a list';
  return numberText(value) ? 'a number' : 'set' in value ? 'a set' : 'map' in value ? 'a map' : 'an object';
}

/** The part around the difference. With nothing to mark, that is the end. */
function lineOf(value: Value, path: number[] | undefined, notation: Notation): Line {
  const [before = '', marked = '', after = ''] = showValue(value, notation, path)
    .replace(marks.end, marks.start)
    .split(marks.start);
  const head = (text: Text): Text => (text.length > around ? `${text.slice(0, boundary(text, around))}…` : text);
  const tail = before.length > around ? `…${before.slice(boundary(before, before.length - around))}` : before;
  const spans: Line = [
    { text: drawExactly(tail) },
    { text: drawMarked(head(marked)), kind: 'marked' },
    { text: drawExactly(head(after)) },
  ];
  return spans.filter(({ text }) => text !== '');
}
