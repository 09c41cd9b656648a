import type { Assignment } from '../model/assignment.ts';
import type { Judgement } from '../model/evidence.ts';
import { Fraction } from '../model/fraction.ts';
import { score } from './score.ts';

/** What these outcomes cost a program that passes every other case and rule. */
export function pointsLost(assignment: Assignment, outcomes: Record<string, Judgement>): number {
  const [full = 0, earned = 0] = [{}, outcomes].map((own: Record<string, Judgement>) => {
    const cases = assignment.cases.map(({ id }) => [id, { key: '', verdict: 'passed', ...own[id] }]);
    const { earned, pending } = score(assignment, { cases: Object.fromEntries(cases), rules: {} }).score;
    // A gate that closes takes away what staff would have marked, too.
    return (earned ?? 0) + pending;
  });
  return Fraction.sum([full, -earned]).rounded();
}
