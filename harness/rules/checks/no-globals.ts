import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';
import { speaksC } from '../rule-words.ts';

export const noGlobals = ruleKind({
  schema: switchedOn,
  description: 'No global variables, except constants.',
  title: ({ files }, within) => `No global variables${within}, except ${speaksC(files) ? 'const ones' : 'constants'}`,
  holds: 'in-each-file',
  asks: 'globals',
  check: (_, { files, code }) => code.globals(files),
});
