import { posix } from 'node:path';
import picomatch from 'picomatch';
import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { mayBeRenamed, withoutNumber } from '../packaging.ts';
import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const exactNames = ruleKind({
  schema: switchedOn,
  description: 'Each file was handed in under exactly its name.',
  title: () => 'The files have exactly the required names',
  holds: 'in-each-file',
  readsUpload: true,
  check: ({ files: wanted }, { files, submission: { packaging } }) =>
    files.flatMap((file) => {
      const actual = posix.basename(file.origin);
      const glob = wanted.find(({ path }) => path === file.path)?.name;
      const name = glob ?? posix.basename(file.path);
      const isRight = (written: string): boolean => (glob ? picomatch.isMatch(written, glob) : written === name);
      if (isRight(actual)) return [];
      const doubt = packaging?.kind === 'loose' && isRight(withoutNumber(actual)) ? mayBeRenamed : undefined;
      return breach(file, undefined, `${quote(actual)} must be called exactly ${quote(name)}.`, doubt);
    }),
});
