import type { Dialect } from '../caller.ts';

/** As support/driver.py spells it. */
export function snakeCase(name: string): string {
  return /^[a-z]/.test(name)
    ? name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase()
    : name;
}

export const dialect: Dialect = {
  language: 'Python',
  notation: {
    name: snakeCase,
    new: '',
    words: { null: 'None', true: 'True', false: 'False', NaN: 'nan', Infinity: 'inf' },
    list: '[…]',
    set: '{…}',
    emptySet: 'set()',
    map: '{…}',
    entry: '…: …',
  },
  refuses(value) {
    if (typeof value !== 'object' || !value || Array.isArray(value)) return undefined;
    const keys = 'set' in value ? value.set : 'map' in value ? value.map.map(([key]) => key) : [];
    return JSON.stringify(keys).includes('{"map":') ? 'a dictionary cannot be a key, or in a set' : undefined;
  },
  verb: ['raise', 'raised'],
  exceptions: {
    value: ['ValueError'],
    index: ['IndexError'],
    key: ['KeyError'],
    zero: ['ZeroDivisionError'],
    type: ['TypeError'],
    state: ['RuntimeError'],
  },
  accidents: ['NameError', 'NotImplementedError', 'RecursionError', 'MemoryError', 'ImportError', 'EOFError'],
};
