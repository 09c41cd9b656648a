import { builderOf } from '../../languages/languages.ts';
import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const noWarnings = ruleKind({
  schema: switchedOn,
  description: "The compiler gives no warning in the student's files.",
  title: (_, within) => `No compiler warnings${within}`,
  holds: 'in-each-file',
  builds: { need: 'a build that compiles', serves: (each) => builderOf(each).abilities(each).warnings },
  check: async (_, work) => (await import('../warnings.ts')).findWarnings(work),
});
