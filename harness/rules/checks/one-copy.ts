import { breach } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const oneCopy = ruleKind({
  schema: switchedOn,
  description: 'No file was handed in twice.',
  title: () => 'Only one copy of each file',
  readsUpload: true,
  check: (_, { files, submission: { copies } }) =>
    files.flatMap((file) => {
      const paths = [...new Set([file.origin, ...(copies?.[file.path] ?? [])])].map((path) => quote(path, 100));
      return paths[1] ? breach(file, undefined, `This file was handed in as ${list(paths)}. Keep only one.`) : [];
    }),
});
