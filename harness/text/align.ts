import { diffArrays } from 'diff';
import { distance } from 'fastest-levenshtein';
import type { Text } from '../model/text.ts';
import { isBlank } from './first-difference.ts';

/** Indices of two lines that are shown side by side. A side is absent where it has no such line. */
export interface Pair {
  expected?: number;
  actual?: number;
}

/** Lines are set against each other by position where that explains as much as a diff, as it does for a board. */
export function alignLines(expected: Text[], actual: Text[], agree: (expected: Text, actual: Text) => boolean): Pair[] {
  const pairs: Pair[] = [];
  let [e, a, removed, added, changed] = [0, 0, 0, 0, 0];
  const flush = () => {
    const block = pairChanged(expected.slice(e, e + removed), actual.slice(a, a + added), e, a);
    pairs.push(...block);
    [e, a, removed, added, changed] = [e + removed, a + added, 0, 0, changed + block.length];
  };
  for (const change of diffArrays(expected, actual, { comparator: agree })) {
    if (change.removed) removed += change.count;
    else if (change.added) added += change.count;
    else {
      flush();
      for (let left = change.count; left > 0; left--) pairs.push({ expected: e++, actual: a++ });
    }
  }
  flush();
  if (expected.length !== actual.length) return pairs;
  const misplaced = expected.filter((line, index) => !agree(line, actual[index] as Text)).length;
  return misplaced <= changed + 1 ? expected.map((_, index) => ({ expected: index, actual: index })) : pairs;
}

/** From 0, for nothing in common, to 1. Only the starts of long lines are looked at. */
export function likeness(one: Text, other: Text): number {
  const [x, y] = [one.slice(0, 200).trim().toLowerCase(), other.slice(0, 200).trim().toLowerCase()];
  return 1 - distance(x, y) / Math.max(1, x.length, y.length);
}

/** Pairs lines in order, passing over the longer side's spare lines where a later one is the better match. */
function pairChanged(expected: Text[], actual: Text[], expectedFrom: number, actualFrom: number): Pair[] {
  const pairs: Pair[] = [];
  for (let e = 0, a = 0; e < expected.length || a < actual.length; ) {
    const spare = expected.length - e - (actual.length - a);
    const [longer, at, other] = spare > 0 ? [expected, e, actual[a]] : [actual, a, expected[e]];
    const line = longer[at] as Text;
    const isUnpaired =
      other === undefined ||
      (spare !== 0 && isBlank(line) && !isBlank(other)) ||
      longer
        .slice(at + 1, at + 1 + Math.abs(spare))
        .some((later) => likeness(later, other) > Math.max(0.6, likeness(line, other)));
    if (!isUnpaired) pairs.push({ expected: expectedFrom + e++, actual: actualFrom + a++ });
    else pairs.push(spare > 0 ? { expected: expectedFrom + e++ } : { actual: actualFrom + a++ });
  }
  return pairs;
}
