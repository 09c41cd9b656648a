import type { Assignment } from '../model/assignment.ts';
import type { Evidence } from '../model/evidence.ts';
import { Fraction } from '../model/fraction.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import type { Arrival } from '../model/policy.ts';
import type { Attention, CriterionResult, Result, RuleResult } from '../model/result.ts';
import { type Change, criterionForfeits, lateDeduction, ruleDeductions, staffChanges } from './adjustments.ts';
import { changedSinceMarked, isOverridden, nearGates, undecided, unusedMarks } from './attention.ts';
import { caseResults } from './case-results.ts';
import { type Tally, tallyCriteria } from './criteria.ts';
import { latenessOf } from './lateness.ts';
import { repairDeductions, repairsToSee } from './repairs.ts';
import { countingFor } from './replaced-work.ts';
import { ruleResults } from './rule-results.ts';

export type Scored = Pick<
  Result,
  'status' | 'reason' | 'score' | 'criteria' | 'adjustments' | 'cases' | 'rules' | 'comments' | 'attention'
>;

/** All that bears on a score but what running showed. */
export interface Circumstances {
  marks?: StudentMarks;
  arrival?: Arrival;
  /** Of the submission, to tell whether the marks were given for it. */
  digest?: string;
}

/** Turns evidence into points. It is pure, so changing a weight, a mark or a deadline reruns nothing. */
export function score(
  assignment: Assignment,
  found: Pick<Evidence, 'cases' | 'rules' | 'repairs' | 'unrepaired'>,
  { marks: given = noMarks, arrival = {}, digest }: Circumstances = {},
): Scored {
  const marks = countingFor(given, digest);
  const { policy } = assignment;
  const lateness = latenessOf(policy, arrival, marks);
  const judge = (evidence: typeof found) => {
    const rules = ruleResults(assignment, evidence.rules, lateness, marks, evidence.repairs);
    const cases = caseResults(assignment.cases, evidence.cases, awaitsStaff(assignment, arrival));
    const tallies = tallyCriteria(assignment, { cases, rules }, marks, arrival.box !== undefined);
    const deductions = ruleDeductions(assignment, rules).map(({ points }) => points);
    return { rules, cases, tallies, worth: Fraction.sum([...tallies.map(({ possible }) => possible), ...deductions]) };
  };
  const { rules, cases, tallies, worth } = judge((marks.refuseRepairs && found.unrepaired) || found);
  // A bundle lacks the hidden cases, and so cannot tell what a repair gains.
  const gain = found.unrepaired && !assignment.withheld ? worth.minus(judge(found.unrepaired).worth) : undefined;
  const { automatic, max } = pointsOnOffer(assignment);
  const forfeits = criterionForfeits(tallies, marks, arrival.box === 'both' && policy.secondBox.exclusive);
  const changes = [
    ...forfeits.changes,
    ...ruleDeductions(assignment, rules),
    ...repairDeductions(assignment, rules, gain),
    ...lateDeduction(assignment, lateness, rules, max),
    ...staffChanges(marks),
  ];
  const sum = Fraction.sum([...tallies.map(({ certain }) => certain), ...changes.map(({ points }) => points)]);
  const last = closingChange(sum, marks);
  const total = sum.plus(last?.points ?? 0);

  const losesAll = marks.adjustments.some(({ forfeit }) => forfeit === 'all');
  const settled = tallies.map((tally) =>
    losesAll || forfeits.criteria.has(tally.criterion.id) ? { ...tally, possible: tally.certain } : tally,
  );
  const pendingIn = (some: Tally[]): Fraction => Fraction.sum(some.map((each) => each.possible.minus(each.certain)));
  const criteria = settled.map(criterionResult);
  const fault = cases.some(({ id, verdict }) => verdict === 'ungraded' && !isOverridden(id, criteria));
  const withheldIn = (some: Tally[]): Fraction => Fraction.sum(some.map(({ withheld = 0 }) => withheld));
  const mostFrom = (some: Tally[]): Fraction =>
    Fraction.sum(some.map(({ criterion }) => criterion.points))
      .minus(pendingIn(some))
      .minus(withheldIn(some));
  // Full marks, and the most that there is with the bonuses that were begun.
  const ceilings = [false, true].map((withBonus) =>
    mostFrom(settled.filter(({ criterion, certain }) => !criterion.bonus || (withBonus && certain.isAbove(0)))),
  );
  const scored: Scored = {
    status: fault ? 'ungraded' : 'graded',
    // The case's own explanation says what went wrong, and stays behind the audience filter.
    reason: fault ? 'The grader could not judge every case. This is not a zero: it must be graded again.' : undefined,
    score: {
      earned: fault ? null : Math.min(...ceilings.map((most) => total.roundedBelow(most))),
      automatic,
      pending: pendingIn(settled).rounded(),
      ...withheldPart(withheldIn(settled)),
      max,
    },
    criteria,
    adjustments: [...changes, ...(last ? [last] : [])].map((each) => ({ ...each, points: each.points.rounded() })),
    cases,
    rules,
    comments: marks.comments.map(({ text, file, line, unplaced, use, by }) => ({
      text,
      ...(unplaced ? { unplaced } : { file, line }),
      use,
      by,
    })),
    attention: [
      ...undecided({ cases, rules, criteria }),
      ...changedSinceMarked(given, digest),
      ...repairsToSee(rules),
      ...bothBoxes(arrival),
      ...nearGates(settled),
    ],
  };
  const refusing = rules.find(({ verdict, effect }) => verdict === 'failed' && effect === 'refusal');
  return refusing ? refusedFor(refusing, scored, assignment, marks) : scored;
}

/** Programs from the second box may be unable to run unattended. */
export function awaitsStaff({ policy }: Assignment, { box }: Arrival): boolean {
  return box === 'second' && !policy.secondBox.run;
}

/** For a submission that was not examined at all. */
export function unscored(
  assignment: Assignment,
  status: Exclude<Result['status'], 'graded'>,
  reason: string,
  marks = noMarks,
): Scored {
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
    comments: [],
    attention: unusedMarks(marks, status),
  };
}

/** A forfeit of everything, or else the floor of zero. */
function closingChange(sum: Fraction, { adjustments }: StudentMarks): Change | undefined {
  const all = adjustments.find(({ forfeit }) => forfeit === 'all');
  const points = sum.times(-1);
  if (all && !sum.isBelow(0))
    return { id: all.id, points, reason: all.why ?? 'staff took away all points', by: all.by };
  return sum.isBelow(0) ? { id: 'floor', title: 'Floor', points, reason: 'a score is never below zero' } : undefined;
}

function refusedFor(rule: RuleResult, scored: Scored, assignment: Assignment, marks: StudentMarks): Scored {
  const finding = rule.decision?.why ?? rule.findings[0]?.sentence ?? rule.title;
  const refused = unscored(assignment, 'refused', rule.id === 'deadline' ? `Too late. ${finding}` : finding, marks);
  const worth = scored.score.earned === null ? '' : ` If that is waived, it has ${scored.score.earned} points.`;
  const attention: Attention = { kind: 'refused', message: `The rule ${rule.id} refuses it.${worth}` };
  // The refusal itself may rest on what staff decided of other work.
  const changed = scored.attention.filter(({ kind }) => kind === 'changed');
  return { ...refused, rules: scored.rules, attention: [attention, ...changed, ...refused.attention] };
}

function bothBoxes({ box }: Arrival): Attention[] {
  const message = 'Work was handed in to both boxes. That in the first was graded.';
  return box === 'both' ? [{ kind: 'both-boxes', message }] : [];
}

function pointsOnOffer({ rubric }: Assignment): { automatic: number; max: number } {
  return {
    automatic: Fraction.sum(rubric.filter(({ manual }) => !manual).map(({ points }) => points)).rounded(),
    max: Fraction.sum(rubric.filter(({ bonus }) => !bonus).map(({ points }) => points)).rounded(),
  };
}

function withheldPart(points: Fraction): { withheld?: number } {
  return points.isAbove(0) ? { withheld: points.rounded() } : {};
}

function criterionResult(tally: Tally): CriterionResult {
  const { criterion, certain, possible, withheld = Fraction.zero, passed, reason, mark, gate } = tally;
  const { id, title, points, manual, bonus, scoring, whiteSpace, wording, cases, rules } = criterion;
  const pending = possible.minus(certain);
  const whollyPending = (pending.isAbove(0) || (!withheld.isBelow(points) && points > 0)) && !certain.isAbove(0);
  return {
    id,
    earned: whollyPending ? null : certain.roundedBelow(points),
    max: points,
    pending: pending.rounded(),
    ...withheldPart(withheld),
    ...{ title, manual, bonus, scoring, whiteSpace, wording, cases, rules, passed },
    total: manual ? 0 : cases.length + rules.length,
    ...{ reason, mark, gate },
  };
}
