import { LocalExaminer } from '../grading/local-examiner.ts';
import { type RunSettings, resolveRun } from '../grading/settings.ts';
import { submissionOf } from '../intake/take-files.ts';
import type { TestPlan } from '../model/assignment.ts';
import type { Mutant, MutationReport, Planted } from '../model/mutant.ts';
import type { Soundness, SoundnessCheck } from '../model/soundness.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { type Fate, MutantRunner } from './mutant-runner.ts';
import { plant } from './plant.ts';
import type { MutantOptions } from './survivors.ts';
import { huntSurvivors, saveOffers } from './survivors.ts';

/** Pricing a mutant takes all its cases, where catching it takes one. */
const mostPriced = 8;

const title = 'No planted mistake that hunting can expose earns full marks';

/** Tests the tests. The staff solution must be known to pass them. */
export async function verifyMutants(
  course: string,
  plan: TestPlan,
  asked: MutantOptions,
): Promise<{ check: SoundnessCheck } & Pick<Soundness, 'mutants'>> {
  const { assignment } = plan;
  const options = { ...asked, seed: asked.seed ?? 1, runs: asked.runs ?? 300 };
  const settings = await resolveRun({ ...asked, locateCrashes: false });
  const solution = await submissionOf('solution', assignment, assignment.solution);
  const starter = await submissionOf('starter', assignment, assignment.starter);
  const planted = await plant(solution, starter, `cases/${assignment.name}/solution`);
  const { fates, costs } = await runMutants(course, plan, solution, planted, settings, options);
  const count = (kind: Fate['kind']): number => fates.filter((fate) => fate.kind === kind).length;
  const ungraded: (Mutant & { fault: string })[] = [];
  const living = fates.flatMap((fate, index) => {
    const each = planted[index] as Planted;
    if (fate.kind === 'ungraded') ungraded.push({ ...each.mutant, fault: fate.fault });
    return fate.kind === 'survived' ? { ...each, ...fate } : [];
  });

  const hunted = await huntSurvivors(course, plan, solution, living, settings, options);
  if ('obstacle' in hunted) return { check: { title, outcome: hunted.outcome, details: [hunted.obstacle] } };
  const mutants: MutationReport = {
    planted: planted.length - count('unbuilt'),
    caught: count('caught'),
    unbuilt: count('unbuilt'),
    survivors: hunted.survivors,
    ungraded: [...ungraded, ...hunted.ungraded],
    offers: options.save ? await saveOffers(course, assignment.name, hunted.offers, options) : hunted.offers,
    costs,
    seed: options.seed,
  };
  const outcome = mutants.ungraded.length > 0 ? 'ungraded' : mutants.offers.length > 0 ? 'failed' : 'passed';
  return { check: { title, outcome, details: [] }, mutants };
}

async function runMutants(
  course: string,
  plan: TestPlan,
  solution: Submission,
  planted: Planted[],
  settings: RunSettings,
  { onProgress }: MutantOptions,
): Promise<{ fates: Fate[] } & Pick<MutationReport, 'costs'>> {
  if (planted.length === 0) return { fates: [], costs: [] };
  const { cores, signal } = settings;
  const examiner = await LocalExaminer.open(plan, settings, { isolation: 'preferred', secret: [course] });
  try {
    const only = plan.assignment.cases.map(({ id }) => id);
    const runner = new MutantRunner(
      examiner,
      solution,
      await examiner.examine({ submission: solution, only }, cores.count),
    );
    let done = 0;
    // More than there are cores, since a mutant may be waiting between runs, or for a view.
    const fates = await inParallel(planted, cores.count + 1, async (each) => {
      signal?.throwIfAborted();
      const fate = await runner.run(each);
      onProgress?.({ stage: 'mutants', done: ++done, total: planted.length });
      return fate;
    });
    const caught = planted.filter((_, index) => fates[index]?.kind === 'caught');
    const some = caught.filter((_, index) => index % Math.ceil(caught.length / mostPriced) === 0);
    const costs = await inParallel(some, cores.count, async (each) => ({
      ...each.mutant,
      points: await runner.cost(each),
    }));
    return { fates, costs: costs.sort((a, b) => a.points - b.points) };
  } finally {
    await examiner.close();
    signal?.throwIfAborted();
  }
}
