import type { Assignment, Criterion } from '../model/assignment.ts';
import type { Verdict } from '../model/evidence.ts';
import { isUndecided } from './case-results.ts';
import { Fraction } from './fraction.ts';

/** What a criterion has earned for certain, and the most that it can still come to. */
export interface Tally {
  criterion: Criterion;
  certain: Fraction;
  possible: Fraction;
  passed: number;
  reason?: string;
}

export function tallyCriteria({ rubric, cases }: Assignment, verdicts: Map<string, Verdict>): Tally[] {
  const weights = new Map(cases.map(({ id, weight }) => [id, weight]));
  const tallies = new Map<string, Tally>();

  function tallyOf(criterion: Criterion): Tally {
    let tally = tallies.get(criterion.id);
    if (!tally) {
      const needed = rubric.filter(({ id }) => criterion.needs?.criteria.includes(id)).map(tallyOf);
      tally = behindGate(tallyCases(criterion, verdicts, weights), needed);
      tallies.set(criterion.id, tally);
    }
    return tally;
  }
  return rubric.map(tallyOf);
}

function tallyCases(criterion: Criterion, verdicts: Map<string, Verdict>, weights: Map<string, number>): Tally {
  const points = Fraction.of(criterion.points);
  if (criterion.manual) return { criterion, certain: Fraction.zero, possible: points, passed: 0 };

  const earns = (verdict: Verdict): boolean =>
    verdict === 'passed' || (verdict === 'wrong-format' && criterion.whiteSpace === 'ignored');
  const where = (test: (verdict: Verdict) => boolean): string[] =>
    criterion.cases.filter((id) => test(verdicts.get(id) ?? 'ungraded'));
  const weightOf = (ids: string[]): Fraction => Fraction.sum(ids.map((id) => weights.get(id) ?? 1));
  const pointsFor = (ids: string[]): Fraction => {
    if (ids.length === criterion.cases.length) return points;
    if (criterion.scoring === 'all-or-nothing') return Fraction.zero;
    return points.times(weightOf(ids)).over(weightOf(criterion.cases));
  };

  const passed = where(earns);
  const certain = pointsFor(passed);
  const possible = pointsFor(where((verdict) => earns(verdict) || isUndecided(verdict)));
  return { criterion, certain, possible, passed: passed.length };
}

function behindGate(tally: Tally, needed: Tally[]): Tally {
  const gate = tally.criterion.needs;
  if (!gate) return tally;
  const threshold = Fraction.sum(needed.map(({ criterion }) => criterion.points))
    .times(gate.percent)
    .over(100);
  const opens = (points: Fraction): boolean => (gate.percent === 0 ? points.isAbove(0) : !points.isBelow(threshold));
  if (opens(Fraction.sum(needed.map(({ certain }) => certain)))) return tally;

  const titles = needed.map(({ criterion }) => criterion.title).join('; ');
  const demand = gate.percent === 0 ? 'some points' : `${threshold.rounded()} points (${gate.percent}%)`;
  const rule = `It counts only with ${demand} from: ${titles}.`;
  return opens(Fraction.sum(needed.map(({ possible }) => possible)))
    ? { ...tally, certain: Fraction.zero, reason: `${rule} Some of those await staff.` }
    : { ...tally, certain: Fraction.zero, possible: Fraction.zero, reason: rule };
}
