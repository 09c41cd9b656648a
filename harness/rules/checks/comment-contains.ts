import { lack } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { someText } from '../../yaml/scalars.ts';
import { ruleKind } from '../rule-kind.ts';
import { some } from '../rule-values.ts';

/** Only the words are compared, so a text may be wrapped, decorated or spread over several `//` lines. */
export const commentContains = ruleKind({
  schema: some(someText),
  description: 'Texts that comments must hold.',
  read: (texts) => ({ texts }),
  write: ({ texts }) => texts,
  title({ texts: [text = '', ...others] }, within) {
    const isShort = others.length === 0 && text.length <= 50 && !text.includes('\n');
    return `A comment${within} holds ${isShort ? `"${text}"` : 'the required text'}`;
  },
  holds: 'in-any-file',
  asks: 'comments',
  check({ texts }, { files, code }) {
    const written = files.map((file) =>
      code
        .comments(file)
        .map(({ text }) => text)
        .join('\n'),
    );
    const wordsOf = (text: string): string =>
      text
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
    const isWritten = (text: string): boolean =>
      written.some((all) => (wordsOf(text) ? wordsOf(all).includes(wordsOf(text)) : all.includes(text.trim())));
    return texts
      .filter((text) => !isWritten(text))
      .map((text) => {
        const lacking = text.split('\n').find((line) => !isWritten(line)) ?? text.replaceAll('\n', ' ');
        return lack(files, `No comment says ${quote(lacking.trim(), 120)}.`);
      });
  },
});
