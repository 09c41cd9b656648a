import type { TestPlan } from '../model/assignment.ts';
import { digestOf, quickDigestOf } from '../model/digest.ts';
import { isFinal } from '../model/evidence.ts';
import type { Cache } from '../store/cache.ts';
import type { Examiner, Job } from './examiner.ts';

/** Examines, but not for a job whose earlier evidence came from the very same question. */
export function unlessAnswered(examiner: Examiner, plan: TestPlan, cache: Cache): Examiner['examine'] {
  let shared: string | undefined;
  return async (job: Job, lanes) => {
    // Advice is not evidence, and may have failed unseen.
    if (job.advises) return examiner.examine(job, lanes);
    const { earlier, ...question } = job;
    shared ??= digestOf([examiner.key, withoutScoring(plan)]);
    const key = digestOf(['answered', shared, question]);
    if (earlier && (await cache.get(key)) === quickDigestOf(earlier)) return earlier;
    const evidence = await examiner.examine(job, lanes);
    if (isFinal(evidence)) await cache.put(key, quickDigestOf(evidence));
    return evidence;
  };
}

/** Leaves out what only scoring and reports read. Anything not named here is taken to matter. */
function withoutScoring({ assignment, ...plan }: TestPlan): unknown {
  const { rubric, policy, hiddenCases, cases, rules, programs, ...rest } = assignment;
  return {
    ...plan,
    ...rest,
    cases: cases.map(({ name, hint, weight, place, ...each }) => each),
    rules: rules.map(({ id, check }) => ({ id, check })),
    programs: Object.entries(programs).map(([name, { place, ...program }]) => [name, program]),
  };
}
