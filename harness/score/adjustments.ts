import type { Assignment } from '../model/assignment.ts';
import { Fraction } from '../model/fraction.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Adjustment, RuleResult } from '../model/result.ts';
import { count, list } from '../text/words.ts';
import type { Tally } from './criteria.ts';
import type { Lateness } from './lateness.ts';

/** An adjustment before rounding. */
export type Change = Omit<Adjustment, 'points'> & { points: Fraction };

export function ruleDeductions({ rules }: Assignment, results: RuleResult[]): Change[] {
  return rules.flatMap(({ id, title, deduct }) => {
    const result = results.find((each) => each.id === id);
    if (!deduct || result?.verdict !== 'failed') return [];
    // Staff who confirm a rule confirm what was unsure in it too.
    const breaches = result.findings.filter(({ unsure, missing }) => !missing && (!unsure || result.decision));
    const times = Math.max(result.decision ? 1 : 0, breaches.length + (result.more ?? 0));
    if (times === 0) return [];
    const uncapped = Fraction.of(deduct.each).times(times);
    const isCapped = uncapped.isAbove(deduct.atMost);
    const rate = `: ${count(times, 'place')} at ${deduct.each} each${isCapped ? `, at most ${deduct.atMost}` : ''}`;
    const points = (isCapped ? Fraction.of(deduct.atMost) : uncapped).times(-1);
    return { id, title, points, reason: `this rule is broken${deduct.each < deduct.atMost ? rate : ''}` };
  });
}

export function lateDeduction(
  { policy }: Assignment,
  lateness: Lateness,
  results: RuleResult[],
  max: number,
): Change[] {
  const perDay = policy.deadline?.perDay;
  const rule = results.find(({ id }) => id === 'deadline');
  if (!perDay || rule?.verdict !== 'failed' || rule.effect === 'refusal') return [];
  // Staff may confirm that work is late without giving its time.
  const days = Math.max(1, lateness.kind === 'known' ? lateness.days : 1);
  const points = Fraction.of(perDay.percent).times(max).over(100).plus(perDay.points).times(-days);
  return [{ id: 'late', title: 'Late', points, reason: `${count(days, 'day')} late` }];
}

export function staffChanges({ adjustments, comments, patch }: StudentMarks): Change[] {
  const charged = comments.filter(
    ({ deduct, use }, index) =>
      deduct && (!use || comments.findIndex((other) => other.deduct && other.use === use) === index),
  );
  const patched = patch && `staff corrected ${list(Object.keys(patch.files))}${patch.why ? `: ${patch.why}` : ''}`;
  return [
    ...(patch && patched
      ? [{ id: 'patch', title: 'Corrected copy', points: Fraction.of(-patch.deduct), reason: patched, by: patch.by }]
      : []),
    ...charged.map(({ use, text, deduct = 0, by }, index) => ({
      id: `comment-${use ?? index + 1}`,
      title: 'Comment',
      points: Fraction.of(-deduct),
      reason: text,
      by,
    })),
    ...adjustments.flatMap(({ id, points, why, by }) =>
      points === undefined ? [] : { id, points: Fraction.of(points), reason: why ?? 'decided by staff', by },
    ),
  ];
}

export interface Forfeits {
  changes: Change[];
  /** Ids of the criteria whose points are gone, and so need no mark. */
  criteria: Set<string>;
}

/** Takes away what some criteria earned, once however many decisions name them. */
export function criterionForfeits(tallies: Tally[], marks: StudentMarks, losesBonuses: boolean): Forfeits {
  const bonuses = tallies.filter(({ criterion }) => criterion.bonus).map(({ criterion }) => criterion.id);
  const why = 'work was handed in to both boxes, so no bonus counts';
  const decisions = [
    ...(losesBonuses && bonuses.length > 0 ? [{ id: 'both-boxes', forfeit: bonuses, why, by: undefined }] : []),
    ...marks.adjustments,
  ];
  const criteria = new Set<string>();
  const changes = decisions.flatMap(({ id, forfeit, why, by }) => {
    if (!Array.isArray(forfeit)) return [];
    const lost = tallies.filter(({ criterion }) => forfeit.includes(criterion.id) && !criteria.has(criterion.id));
    for (const each of forfeit) criteria.add(each);
    const points = Fraction.sum(lost.map(({ certain }) => certain)).times(-1);
    return { id, points, reason: why ?? `staff took away the points for ${list(forfeit)}`, by };
  });
  return { changes, criteria };
}
