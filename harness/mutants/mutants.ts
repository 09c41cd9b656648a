import type { VerifyOptions } from '../authoring/verify.ts';
import { submissionOf } from '../authoring/verify-scores.ts';
import { inParallel } from '../grading/in-parallel.ts';
import { coresFor, openCache, openExaminer } from '../grading/open-examiner.ts';
import type { TestPlan } from '../model/assignment.ts';
import type { Mutant, MutationReport } from '../model/mutant.ts';
import type { Soundness, SoundnessCheck } from '../model/soundness.ts';
import type { Submission } from '../model/submission.ts';
import { type Fate, Gauntlet } from './gauntlet.ts';
import { type Planted, plant } from './plant.ts';
import { huntSurvivors, saveOffers } from './survivors.ts';

const title = 'No planted mistake that hunting can expose earns full marks';

/** Tests the tests. The staff solution must be known to pass them. */
export async function verifyMutants(
  course: string,
  plan: TestPlan,
  asked: VerifyOptions,
): Promise<{ check: SoundnessCheck } & Pick<Soundness, 'mutants'>> {
  const { assignment } = plan;
  const options = { ...asked, locateCrashes: false, seed: asked.seed ?? 1, runs: asked.runs ?? 300 };
  const solution = await submissionOf('solution', assignment, assignment.solution);
  const starter = await submissionOf('starter', assignment, assignment.starter);
  const planted = await plant(solution, starter, `cases/${assignment.name}/solution`);
  const fates = await runGauntlet(course, plan, solution, planted, options);
  const count = (kind: Fate['kind']): number => fates.filter((fate) => fate.kind === kind).length;
  const ungraded: (Mutant & { fault: string })[] = [];
  const living = fates.flatMap((fate, index) => {
    const each = planted[index] as Planted;
    if (fate.kind === 'ungraded') ungraded.push({ ...each.mutant, fault: fate.fault });
    return fate.kind === 'survived' ? { ...each, ...fate } : [];
  });

  const hunted = await huntSurvivors(course, plan, solution, living, options);
  if ('obstacle' in hunted) return { check: { title, outcome: hunted.outcome, details: [hunted.obstacle] } };
  const mutants: MutationReport = {
    planted: planted.length - count('unbuilt'),
    caught: count('caught'),
    unbuilt: count('unbuilt'),
    survivors: hunted.survivors,
    ungraded: [...ungraded, ...hunted.ungraded],
    offers: options.save ? await saveOffers(course, assignment.name, hunted.offers, options) : hunted.offers,
    seed: options.seed,
  };
  const outcome = mutants.ungraded.length > 0 ? 'ungraded' : mutants.offers.length > 0 ? 'failed' : 'passed';
  return { check: { title, outcome, details: [] }, mutants };
}

async function runGauntlet(
  course: string,
  plan: TestPlan,
  solution: Submission,
  planted: Planted[],
  options: VerifyOptions,
): Promise<Fate[]> {
  if (planted.length === 0) return [];
  const [cache, cores] = [await openCache(options), coresFor(options)];
  const examiner = await openExaminer(plan, options, { isolation: 'preferred', secret: [course], cache, cores });
  let gauntlet: Gauntlet | undefined;
  const close = () => Promise.all([gauntlet?.close(), examiner.close()]);
  const stop = (): void => void close().catch(() => {});
  options.signal?.addEventListener('abort', stop);
  try {
    const only = plan.assignment.cases.map(({ id }) => id);
    const evidence = await examiner.examine({ submission: solution, only }, cores.count);
    const opened = new Gauntlet(plan, examiner, cache, cores, solution, evidence);
    gauntlet = opened;
    let done = 0;
    // More than there are cores, since a mutant may be waiting between runs, or for a view.
    return await inParallel(planted, cores.count + 1, async (each) => {
      options.signal?.throwIfAborted();
      const fate = await opened.run(each);
      options.onProgress?.({ stage: 'mutants', done: ++done, total: planted.length });
      return fate;
    });
  } finally {
    options.signal?.removeEventListener('abort', stop);
    await close();
    options.signal?.throwIfAborted();
  }
}
