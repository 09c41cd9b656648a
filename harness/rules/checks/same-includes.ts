import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { withOriginals } from '../originals.ts';
import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';
import { importWords } from '../rule-words.ts';

/** Their order, and the choice between quotes and angle brackets, are free. */
export const sameIncludes = ruleKind({
  schema: switchedOn,
  description: "Each file includes just what the starter's does.",
  read: (_, context) => withOriginals(context),
  title: ({ files }, within) => `The ${importWords(files).noun} lines${within} are unchanged`,
  holds: 'in-each-file',
  asks: 'includes',
  check: ({ originals }, { files, code }) =>
    files.flatMap((file) => {
      const { noun, verb } = importWords([file]);
      const linesOf = (each: typeof file) => code.includes(each).filter(({ isImplied }) => !isImplied);
      const before = code.open({ [file.path]: originals[file.path] ?? '' }).flatMap(linesOf);
      const now = linesOf(file);
      const added = now.filter(({ header }) => !before.some((one) => one.header === header));
      const additions = added.map(({ header, at, doubt }) => {
        const sentence = `The file that you were given does not ${verb} ${header ? quote(header) : 'this'}. Remove this line.`;
        return breach(file, at, sentence, doubt);
      });
      const losses = before.flatMap(({ header = '', doubt }) => {
        const kept = now.filter((one) => (one.header ?? '') === header);
        if (kept.some((one) => !one.doubt || doubt)) return [];
        const unclear = kept[0] ?? added.find((one) => one.header === undefined);
        return breach(file, unclear?.at, `The ${noun} of ${quote(header)} is gone. Put it back.`, unclear?.doubt);
      });
      return [...additions, ...losses];
    }),
});
