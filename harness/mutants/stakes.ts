import type { Assignment } from '../model/assignment.ts';
import { isRight, isUndecided, type Judgement, pays } from '../model/evidence.ts';

/** Whether a verdict in one case loses points, for a program that passes all the others. */
export function stakesOf({ cases, rubric }: Assignment): (id: string, judgement: Judgement) => boolean {
  const paying = rubric.filter(({ points }) => points > 0);

  const counting = new Set(paying.flatMap((each) => each.cases));
  const needsOf = new Map(cases.map(({ id, needs }) => [id, needs]));
  for (const id of counting) for (const need of needsOf.get(id) ?? []) counting.add(need);
  return (id, judgement) =>
    isRight(judgement.verdict)
      ? paying.some((each) => each.cases.includes(id) && !pays(each, judgement))
      : !isUndecided(judgement.verdict) && counting.has(id);
}
