import { posix } from 'node:path';
import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { headerName, some } from '../rule-values.ts';
import { importWords, speaksC } from '../rule-words.ts';

export const requireInclude = ruleKind({
  schema: some(headerName),
  description: 'Headers that each file must include.',
  read: (headers) => ({ headers }),
  write: ({ headers }) => headers,
  title: ({ headers, files }, _, named) =>
    `${listOf(named, 'and') || 'Each file'} ${importWords(files).verb}${named[1] ? '' : 's'} ${listOf(headers, 'and')}`,
  holds: 'in-each-file',
  asks: 'includes',
  check: ({ headers }, { files, code }) =>
    files.flatMap((file) =>
      headers.flatMap((header) => {
        const found = code.includes(file).filter(({ mayBe }) => mayBe(header));
        const { base, name } = posix.parse(file.path);
        const isItself = base === posix.basename(header) || (name === header && !speaksC([file]));
        if (found.some(({ doubt }) => !doubt) || isItself) return [];
        return breach(
          file,
          found[0]?.at,
          `This file must have an ${importWords([file]).noun} of ${quote(header)}.`,
          found[0]?.doubt,
        );
      }),
    ),
});
