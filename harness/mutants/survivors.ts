import { compileModule } from '../author-code/compile-module.ts';
import type { RunOptions } from '../grading/options.ts';
import type { RunSettings } from '../grading/settings.ts';
import { isMistake } from '../hunt/criteria.ts';
import { withSeed } from '../hunt/hunt.ts';
import { Hunter } from '../hunt/hunter.ts';
import { saveFinds } from '../hunt/save.ts';
import type { Generator, TestPlan } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Find, HuntOutcome } from '../model/hunt.ts';
import type { MutationReport, Offer, Planted, Survivor } from '../model/mutant.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { buildId } from '../store/package-files.ts';
import { offerOf } from './offer.ts';

export interface MutantOptions extends RunOptions {
  /** For hunting in survivors: the seed, and how many inputs each survivor is given. */
  seed?: number;
  runs?: number;
  /** Makes a case of each input that exposes a survivor. */
  save?: boolean;
  /** Hides those cases. */
  hidden?: boolean;
  onProgress?(progress: { stage: 'graded' | 'mutants' | 'survivors'; done: number; total: number }): void;
}

type Living = Planted & { programs: string[]; undecided: string[] };
type Hunted = Pick<MutationReport, 'survivors' | 'offers' | 'ungraded'>;

/** Looks for an input that exposes each survivor. There is no time limit, so that every machine finds the same. */
export async function huntSurvivors(
  course: string,
  plan: TestPlan,
  solution: Submission,
  living: Living[],
  settings: RunSettings,
  options: MutantOptions & { seed: number; runs: number },
): Promise<Hunted | { outcome: 'failed' | 'ungraded'; obstacle: string }> {
  const { assignment } = plan;
  const fed = new Set(Object.values(assignment.generators ?? {}).map(({ program }) => program));
  const huntable = living.filter(({ programs }) => programs.some((name) => fed.has(name)));
  if (huntable.length === 0) return gather(plan, living, new Map(), async () => false);

  const { seed, runs } = options;
  const grounds = await groundsOf(course, plan);
  const { cache } = settings;
  const hunter = await Hunter.open(course, plan, settings, { isolation: 'preferred', secret: [course] });
  const hunt = (submission: Submission, programs: string[]): Promise<HuntOutcome> => {
    const aim = { seed, runs, programs: programs.filter((name) => fed.has(name)) };
    const key = digestOf([grounds, hunter.examiner.shared.tools.digest, aim, submission.files]);
    return cache.remember(
      key,
      () => hunter.hunt(submission, aim).catch(withSeed(aim)),
      ({ fault }) => !fault,
    );
  };
  try {
    // A bug of the solution's own would be found in every survivor. It is given the very inputs that they will be.
    for (const programs of new Map(huntable.map((each) => [each.programs.join(), each.programs])).values()) {
      const own = await hunt(solution, programs);
      if (own.fault) return { outcome: 'ungraded', obstacle: own.fault };
      if (!own.found) continue;
      const command = `gradecase hunt ${assignment.name} cases/${assignment.name}/solution --seed ${seed} --generator ${own.generator}`;
      const obstacle = `The staff solution itself disagrees with the reference. ${own.explanation.summary}\n  Fix: See the input with \`${command}\`, and mend whichever is wrong.`;
      return { outcome: 'failed', obstacle };
    }
    let done = 0;
    const quests = await inParallel(huntable, hunter.jobs + 1, async (each) => {
      const quest = await hunt(each.submission, each.programs);
      options.onProgress?.({ stage: 'survivors', done: ++done, total: huntable.length });
      return [each, quest] as const;
    });
    return await gather(plan, living, new Map(quests), async ({ submission, programs }, find) => {
      if (!programs.includes(find.program)) return false;
      const judgement = await hunter.replay(submission, find);
      return isMistake(assignment, assignment.generators?.[find.generator] as Generator, judgement);
    });
  } finally {
    await hunter.close();
  }
}

/** One at a time, so that one whose criterion is not evident does not hold back the rest. */
export async function saveOffers(course: string, name: string, offers: Offer[], options: MutantOptions) {
  const outcomes: Offer[] = [];
  for (const offer of offers) {
    try {
      const [saved] = await saveFinds(course, name, [offer], options);
      outcomes.push({ ...offer, saved });
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      outcomes.push({ ...offer, unsaved: error.diagnostics.map(({ message }) => message).join(' ') });
    }
  }
  return outcomes;
}

/** A survivor shares an input that is on offer already, where that exposes it too. */
async function gather(
  { assignment }: TestPlan,
  living: Living[],
  quests: Map<Living, HuntOutcome>,
  exposes: (living: Living, find: Find) => Promise<boolean>,
): Promise<Hunted> {
  const hunted: Hunted = { survivors: [], offers: [], ungraded: [] };
  for (const each of living) {
    const quest = quests.get(each);
    const fault = quest?.fault ?? quest?.unbuilt[0]?.explanation.summary;
    if (fault) {
      hunted.ungraded.push({ ...each.mutant, fault });
      continue;
    }
    const unnoticed = quest ? 'probably-harmless' : 'not-hunted';
    const outcome = quest?.found ? 'exposed' : each.undecided.length > 0 ? 'left-to-staff' : unnoticed;
    const survivor: Survivor = { ...each.mutant, outcome, tried: quest?.tried ?? 0, undecided: each.undecided };
    hunted.survivors.push(survivor);
    if (!quest?.found) continue;
    for (const [index, offer] of hunted.offers.entries()) {
      if (survivor.offer === undefined && (await exposes(each, offer))) survivor.offer = index;
    }
    const { found, seed, tried, undecided, stoppedBy, unbuilt, ...find } = quest;
    survivor.offer ??= hunted.offers.push(offerOf(assignment, find)) - 1;
  }
  return hunted;
}

/** Digest of all in the course that decides a hunt. The cases do not, except through the criteria that they suggest. */
async function groundsOf(course: string, { assignment }: TestPlan): Promise<string> {
  const { programs, provided, buildLimits, generators = {} } = assignment;
  const all = Object.values(generators);
  const functions = [
    ...all.flatMap(({ inputs, test }) => [inputs, test.compare.view, test.compare.checker]),
    ...Object.values(programs).map(({ reference }) => (reference?.kind === 'function' ? reference : undefined)),
  ];
  const files = [...new Set(functions.flatMap((each) => each?.file ?? []))];
  const code = await Promise.all(files.map(async (file) => (await compileModule(course, file)).code));
  const strict = all.flatMap((generator) =>
    [false, true].map((slip) => isMistake(assignment, generator, { verdict: 'wrong-format', slip })),
  );
  return digestOf(['survivor', buildId(), programs, provided, buildLimits, generators, code, strict]);
}
