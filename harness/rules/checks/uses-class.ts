import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { namesOrAll } from '../rule-values.ts';

export const usesClass = ruleKind({
  schema: namesOrAll,
  description: 'These classes are defined and used. With true, any class will do.',
  read: (names) => ({ names }),
  write: ({ names }) => (names[0] ? names : true),
  title({ names }) {
    if (names.length > 1) return `The classes ${listOf(names, 'and')} are defined and used`;
    return `${names[0] ? `The class ${names[0]}` : 'A class'} is defined and used`;
  },
  holds: 'in-any-file',
  asks: 'unusedClasses',
  check: ({ names }, { files, code }) => code.unusedClasses(names, files),
});
