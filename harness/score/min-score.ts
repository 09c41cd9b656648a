import type { Result } from '../model/result.ts';
import { Fraction } from './fraction.ts';

export interface MinScore {
  amount: number;
  /** A percentage is of the points that the machine awards, bonuses aside, since no check can earn the others. */
  unit: 'points' | 'percent';
}

/** The least score, in hundredths as scores are, that meets the minimum. */
export function pointsNeeded({ criteria }: Result, { amount, unit }: MinScore): number {
  if (unit === 'points') return amount;
  const automatic = Fraction.sum(criteria.filter(({ manual, bonus }) => !manual && !bonus).map(({ max }) => max));
  return automatic.times(amount).times(0.01).rounded();
}

export function reaches(result: Result, minimum: MinScore): boolean {
  return result.status === 'graded' && (result.score.earned ?? 0) >= pointsNeeded(result, minimum);
}
