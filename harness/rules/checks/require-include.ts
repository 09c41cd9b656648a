import { posix } from 'node:path';
import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { headerName, some } from '../rule-values.ts';

export const requireInclude = ruleKind({
  schema: some(headerName),
  description: 'Headers that each file must include.',
  read: (headers) => ({ headers }),
  write: ({ headers }) => headers,
  title: ({ headers }, _, named) =>
    `${listOf(named, 'and') || 'Each file'} include${named[1] ? '' : 's'} ${listOf(headers, 'and')}`,
  holds: 'in-each-file',
  asks: 'includes',
  check: ({ headers }, { files, code }) =>
    files.flatMap((file) =>
      headers.flatMap((header) => {
        const found = code.includes(file).filter(({ mayBe }) => mayBe(header));
        if (found.some(({ doubt }) => !doubt) || posix.basename(file.path) === posix.basename(header)) return [];
        return breach(file, found[0]?.at, `This file must have an #include of ${quote(header)}.`, found[0]?.doubt);
      }),
    ),
});
