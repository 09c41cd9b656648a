import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { headerName, some } from '../rule-values.ts';

export const forbidInclude = ruleKind({
  schema: some(headerName),
  description: 'Headers that no file may include.',
  read: (headers) => ({ headers }),
  write: ({ headers }) => headers,
  title: ({ headers }, within) => `No #include of ${listOf(headers, 'or')}${within}`,
  holds: 'in-each-file',
  asks: 'includes',
  check: ({ headers }, { files, code }) =>
    files.flatMap((file) =>
      code.includes(file).flatMap(({ at, doubt, mayBe, covers }) => {
        const header = headers.find(mayBe);
        if (header) return breach(file, at, `${quote(header)} must not be included. Remove this line.`, doubt);
        const part = covers && headers.find(covers);
        return part
          ? breach(file, at, `${quote(part)} must not be included.`, 'this line includes the whole library')
          : [];
      }),
    ),
});
