import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { namesOrAll } from '../rule-values.ts';

export const docComments = ruleKind({
  schema: namesOrAll,
  description: 'These functions have a comment above them. With true, all but main.',
  read: (functions) => ({ functions }),
  write: ({ functions }) => (functions[0] ? functions : true),
  title: ({ functions }, within) => `A comment describes ${listOf(functions, 'and') || 'each function'}${within}`,
  asks: 'undocumented',
  check: ({ functions }, { files, code }) => code.undocumented(functions, files),
});
