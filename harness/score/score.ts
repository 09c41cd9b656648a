import type { Assignment } from '../model/assignment.ts';
import type { CaseEvidence } from '../model/evidence.ts';
import type { CriterionResult, Result } from '../model/result.ts';
import { caseResults } from './case-results.ts';
import { type Tally, tallyCriteria } from './criteria.ts';
import { Fraction } from './fraction.ts';

export type Scored = Pick<Result, 'status' | 'reason' | 'score' | 'criteria' | 'adjustments' | 'cases' | 'rules'>;

/** Turns evidence into points. It is pure, so changing a weight reruns nothing. */
export function score(assignment: Assignment, evidence: Record<string, CaseEvidence>): Scored {
  const cases = caseResults(assignment.cases, evidence);
  const tallies = tallyCriteria(assignment, new Map(cases.map(({ id, verdict }) => [id, verdict])));
  const certain = Fraction.sum(tallies.map((tally) => tally.certain));
  const pending = Fraction.sum(tallies.map((tally) => tally.possible)).minus(certain);
  const { automatic, max } = pointsOnOffer(assignment);
  const fault = cases.find(({ verdict }) => verdict === 'ungraded');
  return {
    status: fault ? 'ungraded' : 'graded',
    // The case's own explanation says what went wrong, and stays behind the audience filter.
    reason: fault && 'The grader could not judge every case. This is not a zero: it must be graded again.',
    score: {
      earned: fault ? null : certain.roundedBelow(Fraction.of(max).minus(pending)),
      automatic,
      pending: pending.rounded(),
      max,
    },
    criteria: tallies.map(criterionResult),
    adjustments: [],
    cases,
    rules: [],
  };
}

/** For a submission that was not examined at all. */
export function unscored(assignment: Assignment, status: Exclude<Result['status'], 'graded'>, reason: string): Scored {
  const earned = status === 'ungraded' ? null : 0;
  const criteria = assignment.rubric.map((criterion) => ({
    ...criterionResult({ criterion, certain: Fraction.zero, possible: Fraction.zero, passed: 0 }),
    earned,
  }));
  const { automatic, max } = pointsOnOffer(assignment);
  return {
    status,
    reason,
    score: { earned, automatic, pending: 0, max },
    criteria,
    adjustments: [],
    cases: [],
    rules: [],
  };
}

function pointsOnOffer({ rubric }: Assignment): { automatic: number; max: number } {
  return {
    automatic: Fraction.sum(rubric.filter(({ manual }) => !manual).map(({ points }) => points)).rounded(),
    max: Fraction.sum(rubric.map(({ points }) => points)).rounded(),
  };
}

function criterionResult({ criterion, certain, possible, passed, reason }: Tally): CriterionResult {
  const { id, title, points, manual, scoring, whiteSpace, cases } = criterion;
  const pending = possible.minus(certain);
  const whollyPending = pending.isAbove(0) && !certain.isAbove(0);
  return {
    id,
    earned: whollyPending ? null : certain.roundedBelow(points),
    max: points,
    pending: pending.rounded(),
    title,
    manual,
    scoring,
    whiteSpace,
    cases,
    passed,
    total: cases.length,
    reason,
  };
}
