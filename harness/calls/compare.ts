import type { Value } from '../model/call.ts';

export interface Leeway {
  numbers?: { absolute: number; relative: number };
  /** For lists that are in no other list. */
  anyOrder?: boolean;
}

/** The first place where two values part. A side that has nothing there has no `path` and no `value`. */
export interface Difference {
  expected: Side;
  actual: Side;
  /** The indices and keys that lead there. */
  trail: Value[];
}

interface Side {
  /** As `showValue` takes it. */
  path?: number[];
  value?: Value;
}

type Pair = [Value, Value];

const usualMargins = { absolute: 1e-12, relative: 1e-9 };
const singleMargins = { absolute: 1e-7, relative: 1e-5 };

/** Undefined where they are equal. */
export function difference(expected: Value, actual: Value, leeway: Leeway = {}): Difference | undefined {
  const here = { expected: { path: [], value: expected }, actual: { path: [], value: actual }, trail: [] };
  if (typeof expected === 'string' && typeof actual === 'string') {
    if (expected === actual) return undefined;
    let at = 0;
    while (expected[at] === actual[at]) at++;
    const path = [/[\ud800-\udbff]/.test(expected.charAt(at - 1)) ? at - 1 : at];
    return { expected: { path, value: expected }, actual: { path, value: actual }, trail: [] };
  }
  if (typeof expected !== 'object' || typeof actual !== 'object' || !expected || !actual)
    return expected === actual ? undefined : here;
  const inner = { numbers: leeway.numbers };
  if (Array.isArray(expected) && Array.isArray(actual))
    return (leeway.anyOrder ? unordered : ordered)(expected, actual, inner);
  if ('set' in expected && 'set' in actual) return unordered(expected.set, actual.set, inner);
  if (Array.isArray(expected) || Array.isArray(actual)) return here;
  if ('map' in expected && 'map' in actual)
    return byKey(expected.map, actual.map, Boolean(expected.object || actual.object), leeway);
  return areSameNumber(expected, actual, leeway) ? undefined : here;
}

export function numberText(value: Value): string | undefined {
  if (typeof value !== 'object' || !value) return undefined;
  return 'int' in value ? value.int : 'float' in value ? value.float : undefined;
}

/** 6 and 6.0 are one number, as they are to the reference. */
function areSameNumber(expected: Value & object, actual: Value & object, { numbers }: Leeway): boolean {
  const [wanted, given] = [numberText(expected), numberText(actual)];
  if (wanted === undefined || given === undefined) return false;
  const [x, y] = [Number(wanted), Number(given)];
  const exactly = (value: object, text: string): bigint => BigInt('int' in value ? text : Number(text));
  const isWhole = 'int' in expected && ('int' in actual || Number.isInteger(y));
  if (isWhole && exactly(expected, wanted) === exactly(actual, given)) return true;
  if (isWhole && !numbers) return false;
  if (!Number.isFinite(x) || !Number.isFinite(y)) return 'float' in expected && 'float' in actual && Object.is(x, y);
  const { absolute, relative } = numbers ?? ('single' in actual ? singleMargins : usualMargins);
  return Math.abs(x - y) <= Math.max(absolute, relative * Math.abs(x));
}

function ordered(expected: Value[], actual: Value[], leeway: Leeway): Difference | undefined {
  for (let at = 0; at < Math.min(expected.length, actual.length); at++) {
    const found = difference(expected[at] as Value, actual[at] as Value, leeway);
    if (found) return below(found, [at], [at], { int: String(at) });
  }
  if (expected.length === actual.length) return undefined;
  return { expected: sideAt(expected, actual.length), actual: sideAt(actual, expected.length), trail: [] };
}

function unordered(expected: Value[], actual: Value[], leeway: Leeway): Difference | undefined {
  const partners = paired(expected, actual, leeway);
  const taken = new Set(partners);
  const [lacking, extra] = [partners.indexOf(-1), actual.findIndex((_, at) => !taken.has(at))];
  return lacking < 0 && extra < 0
    ? undefined
    : { expected: sideAt(expected, lacking), actual: sideAt(actual, extra), trail: [] };
}

function byKey(expected: Pair[], actual: Pair[], areKeysText: boolean, leeway: Leeway): Difference | undefined {
  const keysOf = (pairs: Pair[]): Value[] =>
    pairs.map(([key]) => (areKeysText ? (numberText(key) ?? (typeof key === 'boolean' ? String(key) : key)) : key));
  const [wanted, given] = [keysOf(expected), keysOf(actual)];
  const inKeys = unordered(wanted, given, {});
  const keyAt = (pairs: Pair[], { path: [at] = [] }: Side): Side =>
    at === undefined ? {} : { path: [at, 0], value: pairs[at]?.[0] };
  if (inKeys) return { expected: keyAt(expected, inKeys.expected), actual: keyAt(actual, inKeys.actual), trail: [] };
  for (const [at, partner] of paired(wanted, given, {}).entries()) {
    const [key, value] = actual[partner] as Pair;
    const found = difference((expected[at] as Pair)[1], value, leeway);
    if (found) return below(found, [at, 1], [partner, 1], key);
  }
  return undefined;
}

/** For each expected item, the index of an equal one that no other has, or -1. */
function paired(expected: Value[], actual: Value[], leeway: Leeway): number[] {
  const alike = new Map<string, number[]>();
  for (const [at, each] of actual.entries()) {
    const key = JSON.stringify(each);
    if (!key.includes('{"other":'))
      alike
        .set(key, alike.get(key) ?? [])
        .get(key)
        ?.push(at);
  }
  const partners = expected.map((each) => alike.get(JSON.stringify(each))?.pop() ?? -1);
  const taken = new Set(partners);
  const free = [...actual.keys()].filter((at) => !taken.has(at));
  for (const [at, each] of expected.entries()) {
    if (partners[at] !== -1) continue;
    const found = free.findIndex((other) => !difference(each, actual[other] as Value, leeway));
    // One that is lacking is enough, and looking for more could take long.
    if (found < 0 && expected.length > 200) break;
    if (found >= 0) partners[at] = free.splice(found, 1)[0] as number;
  }
  return partners;
}

function sideAt(items: Value[], at: number): Side {
  return at >= 0 && at < items.length ? { path: [at], value: items[at] } : {};
}

function below(
  { expected, actual, trail }: Difference,
  inExpected: number[],
  inActual: number[],
  step: Value,
): Difference {
  const deeper = ({ path, value }: Side, first: number[]): Side => (path ? { path: [...first, ...path], value } : {});
  return { expected: deeper(expected, inExpected), actual: deeper(actual, inActual), trail: [step, ...trail] };
}
