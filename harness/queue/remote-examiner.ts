import type { Job } from '../grading/examiner.ts';
import type { TestPlan } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Cache } from '../store/cache.ts';
import type { Dispatcher } from './dispatcher.ts';
import { isFinal, type RunAnnouncement } from './protocol.ts';

/** Examines on workers, but troubles none for a job whose earlier evidence came from the very same question. */
export function remoteExaminer(
  dispatcher: Dispatcher,
  { gradecase, toolsetId, backEnd, options }: RunAnnouncement,
  plan: TestPlan,
  cache: Cache,
): (job: Job) => Promise<Evidence> {
  const shared = digestOf([gradecase, toolsetId, backEnd, options, withoutScoring(plan)]);
  return async ({ earlier, ...question }) => {
    const key = digestOf(['answered', shared, question]);
    if (earlier && (await cache.get(key)) === digestOf(earlier)) return earlier;
    const evidence = await dispatcher.examine({ ...question, earlier });
    if (isFinal(evidence)) await cache.put(key, digestOf(evidence));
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
