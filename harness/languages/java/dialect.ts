import type { Dialect } from '../caller.ts';

/** As support/Members.java spells it. */
function camelCase(name: string): string {
  return /^\p{Ll}/u.test(name) ? name.replace(/_(\p{Ll})/gu, (_, letter: string) => letter.toUpperCase()) : name;
}

export const dialect: Dialect = {
  language: 'Java',
  // As Java prints them, since a list may be an array or a List.
  notation: {
    name: camelCase,
    new: 'new ',
    words: { null: 'null', true: 'true', false: 'false', NaN: 'NaN', Infinity: 'Infinity' },
    list: '[…]',
    set: 'Set.of(…)',
    map: '{…}',
    entry: '…=…',
  },
  verb: ['throw', 'threw'],
  exceptions: {
    value: ['IllegalArgumentException'],
    index: ['IndexOutOfBoundsException', 'EmptyStackException'],
    key: ['NoSuchElementException'],
    zero: ['ArithmeticException'],
    type: ['ClassCastException'],
    state: ['IllegalStateException'],
  },
  // The first has StackOverflowError and OutOfMemoryError under it. The last is the driver's word for an IDE's stub.
  accidents: ['VirtualMachineError', 'LinkageError', 'Unwritten'],
};
