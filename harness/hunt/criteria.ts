import type { Assignment, Case, Criterion, Generator } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { type Judgement, pays } from '../model/evidence.ts';

/** Whether a run that ends so would lose points, were its input a case. */
export function isMistake(assignment: Assignment, generator: Generator, judgement: Judgement): boolean {
  const { verdict } = judgement;
  if (verdict !== 'wrong-format') return !['passed', 'unsure', 'ungraded'].includes(verdict);
  const criteria = criteriaFor(assignment, generator);
  return criteria.length === 0 || criteria.some((each) => !pays(each, judgement));
}

/** The one that the generator names, or else those that have cases like its own. */
export function criteriaFor({ rubric, cases }: Assignment, generator: Generator): Criterion[] {
  if (generator.criterion) return rubric.filter(({ id }) => id === generator.criterion);
  const alike = casesLike(cases, generator);
  return rubric.filter((criterion) => alike.some(({ id }) => criterion.cases.includes(id)));
}

/** Those that run the same program, with the same view and checker if any do. */
export function casesLike(cases: Case[], { program, test }: Generator): Case[] {
  const judges = ({ compare }: Generator['test']): string => digestOf([compare.view, compare.checker]);
  const own = cases.filter((each) => each.program === program && each.test.kind === test.kind);
  const alike = own.filter((each) => 'compare' in each.test && judges(each.test) === judges(test));
  return alike.length > 0 ? alike : own;
}
