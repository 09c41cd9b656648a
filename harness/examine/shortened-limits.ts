import type { RunTest } from '../model/assignment.ts';
import type { Verdict } from '../model/evidence.ts';
import { shortestCpuMs, shortestWallMs, timeoutsBeforeShortening } from '../model/limits.ts';

/** Keeps a program that loops on every case from costing cases x limit. Only the order of the cases decides. */
export class TimeoutStreak {
  private length = 0;

  shortens(test: RunTest): boolean {
    return this.length >= timeoutsBeforeShortening && !test.ownTimeLimit;
  }

  note(verdict: Verdict): void {
    this.length = verdict === 'time-limit' ? this.length + 1 : 0;
  }
}

export function withShortenedLimits(test: RunTest): RunTest {
  const quarter = (limit: number, shortest: number): number =>
    Math.min(limit, Math.max(shortest, Math.ceil(limit / 4)));
  const { cpuMs, wallMs } = test.limits;
  return {
    ...test,
    limits: { ...test.limits, cpuMs: quarter(cpuMs, shortestCpuMs), wallMs: quarter(wallMs, shortestWallMs) },
  };
}
