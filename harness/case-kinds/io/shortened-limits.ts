import type { IoTest } from '../../model/assignment.ts';
import { digestOf } from '../../model/digest.ts';
import { shortestCpuMs, shortestWallMs } from '../../model/limits.ts';

type Rank = { size: number; digest: string };

/**
 * The cases that show whether a program loops everywhere, and the rest. They are spread from the smallest input to the
 * largest, and chosen by what they hold, so neither their order nor their names have a say.
 */
export function splitForTrial<Each extends { test: IoTest }>(
  cases: Each[],
  count: number,
): { trial: Each[]; rest: Each[] } {
  const ranked = cases
    .filter(({ test }) => !test.ownTimeLimit)
    .map((each) => ({ each, ...rankOf(each.test) }))
    .sort((a, b) => a.size - b.size || (a.digest < b.digest ? -1 : 1))
    .map(({ each }) => each);
  const places = Array.from({ length: count }, (_, index) => Math.round((index * (ranked.length - 1)) / (count - 1)));
  return {
    trial: ranked.filter((_, index) => places.includes(index)),
    rest: ranked.filter((_, index) => !places.includes(index)),
  };
}

const ranks = new WeakMap<IoTest, Rank>();

/** It is the same for the whole class. */
function rankOf(test: IoTest): Rank {
  const rank = ranks.get(test) ?? {
    size: JSON.stringify([test.input, test.args, test.files]).length,
    digest: digestOf(test),
  };
  ranks.set(test, rank);
  return rank;
}

export function withShortenedLimits(test: IoTest): IoTest {
  const quarter = (limit: number, shortest: number): number =>
    Math.min(limit, Math.max(shortest, Math.ceil(limit / 4)));
  const { cpuMs, wallMs } = test.limits;
  return {
    ...test,
    limits: { ...test.limits, cpuMs: quarter(cpuMs, shortestCpuMs), wallMs: quarter(wallMs, shortestWallMs) },
  };
}
