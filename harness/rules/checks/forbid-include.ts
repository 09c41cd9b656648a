import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { headerName, some } from '../rule-values.ts';
import { importWords } from '../rule-words.ts';

export const forbidInclude = ruleKind({
  schema: some(headerName),
  description: 'Headers that no file may include.',
  read: (headers) => ({ headers }),
  write: ({ headers }) => headers,
  title: ({ headers, files }, within) => `No ${importWords(files).noun} of ${listOf(headers, 'or')}${within}`,
  holds: 'in-each-file',
  asks: 'includes',
  check: ({ headers }, { files, code }) =>
    files.flatMap((file) =>
      code.includes(file).flatMap(({ at, doubt, mayBe, covers, isImplied }, index, all) => {
        const header = headers.find(mayBe);
        // One line may import several names.
        if (header && all.slice(0, index).some((other) => other.at === at && other.mayBe(header))) return [];
        const fault = isImplied ? 'used.' : `${importWords([file]).done}. Remove this line.`;
        if (header) return breach(file, at, `${quote(header)} must not be ${fault}`, doubt);
        const part = covers && headers.find(covers);
        return part
          ? breach(file, at, `${quote(part)} must not be included.`, 'this line includes the whole library')
          : [];
      }),
    ),
});
