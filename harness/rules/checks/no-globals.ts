import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const noGlobals = ruleKind({
  schema: switchedOn,
  description: 'No global variables, except const ones.',
  title: (_, within) => `No global variables${within}, except const ones`,
  holds: 'in-each-file',
  asks: 'globals',
  check: (_, { files, code }) => code.globals(files),
});
