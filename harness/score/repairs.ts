import type { Assignment } from '../model/assignment.ts';
import { Fraction } from '../model/fraction.ts';
import { declaredRepairs, type RepairKind, type Repairs, repairId } from '../model/repair.ts';
import type { Attention, RuleResult } from '../model/result.ts';
import type { Change } from './adjustments.ts';

const titles: Record<RepairKind, string> = {
  extraMain: 'A leftover main',
  changedHeader: 'An addition to a provided header',
  missingInclude: 'A missing #include',
  windowsOnly: 'Code that only Windows has',
};

/** Each repair that was made is listed as a rule, so that every report shows it and staff can waive it. */
export function repairResults(assignment: Assignment, made: Repairs = {}): RuleResult[] {
  return declaredRepairs(assignment.repairs).flatMap((kind) => {
    const findings = made[kind];
    return findings ? { id: repairId(kind), verdict: 'failed', title: titles[kind], findings, effect: 'repair' } : [];
  });
}

/** Together they take no more than they `gain`, so nobody is worse off for being repaired. */
export function repairDeductions({ repairs }: Assignment, rules: RuleResult[], gain?: Fraction): Change[] {
  let left = gain?.isBelow(0) ? Fraction.zero : gain;
  return declaredRepairs(repairs).flatMap((kind) => {
    const [id, cost] = [repairId(kind), repairs?.[kind] ?? 0];
    if (rules.find((rule) => rule.id === id)?.verdict !== 'failed') return [];
    const points = left?.isBelow(cost) ? left : Fraction.of(cost);
    left = left?.minus(points);
    const lowered = points.isBelow(cost) ? `; lowered from ${cost}, since a repair never costs more than it gains` : '';
    return {
      id,
      title: titles[kind],
      points: points.times(-1),
      reason: `repaired, so that your work builds${lowered}`,
    };
  });
}

/** Until staff have waived or confirmed it. */
export function repairsToSee(rules: RuleResult[]): Attention[] {
  return rules
    .filter(({ effect, decision }) => effect === 'repair' && !decision)
    .map(({ id, title }) => ({ kind: 'repaired', message: `${title} was repaired (${id}).` }));
}
