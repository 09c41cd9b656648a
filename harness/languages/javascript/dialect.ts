import { javascriptNotation } from '../../calls/notation.ts';
import type { Dialect } from '../caller.ts';

export const dialect: Dialect = {
  language: 'JavaScript',
  notation: javascriptNotation,
  verb: ['throw', 'threw'],
  exceptions: {
    value: ['RangeError'],
    index: ['RangeError'],
    key: ['RangeError'],
    zero: ['RangeError'],
    type: ['TypeError'],
    state: ['RangeError', 'Error'],
  },
  accidents: ['ReferenceError', 'StackOverflow'],
};
