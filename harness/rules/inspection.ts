import { type Breach, breach } from '../languages/breach.ts';
import { builderOf } from '../languages/languages.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { Inspected, RuleKind, RuleOutcome, RuleWork } from './rule-kind.ts';

/** What the rules that run a program's other builds have in common. */
export const inspection: Pick<RuleKind, 'builds' | 'runsCases'> = {
  builds: { need: 'a "c" or "cpp" build', serves: (each) => builderOf(each).abilities(each).inspector },
  runsCases: true,
};

/** Gives one breach at most, and a sure one if there is any, so that the rule charges once. */
export async function inspect(
  { builds }: RuleWork,
  find: (program: Inspected) => Promise<Breach | undefined>,
): Promise<RuleOutcome> {
  try {
    const programs = await builds.inspected();
    if (programs.length === 0) return { breaches: [], notApplicable: 'There is no program that builds.' };
    let doubtful: Breach | undefined;
    for (const program of programs) {
      const found = await find(program);
      if (found && !found.unsure) return { breaches: [found] };
      doubtful ??= found;
    }
    return { breaches: doubtful ? [doubtful] : [] };
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    const doubt = `the grader failed: ${messageOf(error).replace(/\.$/, '')}`;
    return { breaches: [breach(undefined, undefined, 'This could not be checked.', doubt)], isUnsettled: true };
  }
}
