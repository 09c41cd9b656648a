import type { Assignment } from '../model/assignment.ts';
import type { Verdict } from '../model/evidence.ts';
import { isRight, isUndecided } from '../model/evidence.ts';

/** Whether a verdict in one case loses points, for a program that passes all the others. */
export function stakesOf({ cases, rubric }: Assignment): (id: string, verdict: Verdict) => boolean {
  const paying = rubric.filter(({ points }) => points > 0);
  const strict = new Set(paying.flatMap((each) => (each.whiteSpace === 'counts' ? each.cases : [])));
  const counting = new Set(paying.flatMap((each) => each.cases));
  const needsOf = new Map(cases.map(({ id, needs }) => [id, needs]));
  for (const id of counting) for (const need of needsOf.get(id) ?? []) counting.add(need);
  return (id, verdict) =>
    verdict === 'wrong-format' ? strict.has(id) : !isRight(verdict) && !isUndecided(verdict) && counting.has(id);
}
