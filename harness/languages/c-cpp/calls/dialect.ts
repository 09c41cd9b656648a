import { javascriptNotation, type Notation } from '../../../calls/notation.ts';
import type { Value } from '../../../model/call.ts';
import type { Dialect } from '../../caller.ts';

const notation: Notation = {
  name: javascriptNotation.name,
  new: '',
  words: { null: 'nullptr', true: 'true', false: 'false', NaN: 'NAN', Infinity: 'INFINITY' },
  list: '{…}',
  set: 'set{…}',
  map: 'map{…}',
  entry: '{…, …}',
};

const cpp: Dialect = {
  language: 'C++',
  notation,
  refuses(value) {
    if (typeof value !== 'object' || !value || 'int' in value || 'float' in value) return refusesScalar(value);
    // A short list of several kinds may be a pair or a tuple.
    if (Array.isArray(value)) return value.length > 4 && isMixed(value) ? mixed('list') : undefined;
    if ('set' in value) return isMixed(value.set) ? mixed('set') : undefined;
    const pairs = 'map' in value ? value.map : [];
    return isMixed(pairs.map(([key]) => key)) || isMixed(pairs.map(([, each]) => each)) ? mixed('map') : undefined;
  },
  verb: ['throw', 'threw'],
  exceptions: {
    value: ['invalid_argument', 'domain_error'],
    index: ['out_of_range'],
    key: ['out_of_range'],
    zero: ['domain_error'],
    type: ['invalid_argument'],
    state: ['runtime_error', 'logic_error'],
  },
  accidents: ['std::bad_alloc', 'std::bad_array_new_length'],
};

const c: Dialect = {
  ...cpp,
  language: 'C',
  notation: { ...notation, words: { ...notation.words, null: 'NULL' } },
  isPlain: true,
  refuses(value) {
    if (typeof value === 'string' && value.includes('\0')) return 'a string ends at its first zero byte';
    return ['list', 'set', 'map'].includes(kindOf(value))
      ? 'only numbers, booleans and strings can be passed'
      : refusesScalar(value);
  },
};

export const dialects: Record<'cpp' | 'c', Dialect> = { cpp, c };

function refusesScalar(value: Value): string | undefined {
  if (typeof value === 'string') return /\p{Surrogate}/u.test(value) ? 'half a character has no UTF-8' : undefined;
  if (typeof value !== 'object' || !value || !('int' in value)) return undefined;
  const number = BigInt(value.int);
  return number < -(2n ** 63n) || number >= 2n ** 64n ? 'no integer type has more than 64 bits' : undefined;
}

const mixed = (what: string): string => `a ${what} holds values of one type`;

function isMixed(values: Value[]): boolean {
  return new Set(values.filter((each) => each !== null).map(kindOf)).size > 1;
}

function kindOf(value: Value): string {
  if (typeof value !== 'object' || !value) return typeof value;
  return Array.isArray(value) ? 'list' : 'set' in value ? 'set' : 'map' in value ? 'map' : 'number';
}
