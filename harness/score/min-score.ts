import { Fraction } from '../model/fraction.ts';
import type { Result } from '../model/result.ts';

export interface MinScore {
  amount: number;
  /** A percentage is of what a check can earn, bonuses aside: not of staff's marks, nor of what a bundle withholds. */
  unit: 'points' | 'percent';
}

/** The least score, in hundredths as scores are, that meets the minimum. */
export function pointsNeeded({ criteria, score }: Result, { amount, unit }: MinScore): number {
  if (unit === 'points') return amount;
  const automatic = Fraction.sum(criteria.filter(({ manual, bonus }) => !manual && !bonus).map(({ max }) => max));
  // The score's figure is rounded once, so that right work reaches 100% however the criteria's are rounded.
  const ofBonuses = Fraction.sum(criteria.map(({ bonus, withheld = 0 }) => (bonus ? withheld : 0)));
  return automatic
    .minus(score.withheld ?? 0)
    .plus(ofBonuses)
    .times(amount)
    .times(0.01)
    .rounded();
}

export function reaches(result: Result, minimum: MinScore): boolean {
  return result.status === 'graded' && (result.score.earned ?? 0) >= pointsNeeded(result, minimum);
}
