import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { workWanted } from '../check/find-work.ts';
import { readWork } from '../check/read-work.ts';
import { existingPath, openAssignment } from '../grading/open-course.ts';
import type { RunOptions } from '../grading/options.ts';
import { resolveRun } from '../grading/settings.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Hunt, HuntOutcome } from '../model/hunt.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { type Aim, chooseGenerators, Hunter } from './hunter.ts';
import { confirmSaving, type SaveOptions, saveFinds } from './save.ts';

export interface HuntOptions extends RunOptions, SaveOptions, Partial<Aim> {
  /** Makes a case of what is found. */
  save?: boolean;
}

const usualBudget = { runs: 1000, timeMs: 30_000 };

/** Looks for the shortest input that one submission gets wrong. Without `save`, it writes nothing but the cache. */
export async function hunt(name: string, path = '.', options: HuntOptions = {}): Promise<Hunt> {
  const { course, assignment } = await openAssignment(name, options);
  const aim = aimOf(assignment, options);
  const plan = await loadPlan(course, assignment);
  const upload = await existingPath(path, workWanted);
  const { submission } = await readWork(basename(upload), assignment, upload);
  const { id, refusal } = submission;
  const about = { formatVersion: 1 as const, assignment: name, title: assignment.title, submission: id };
  const notes = [...submission.notes];
  if (refusal) {
    const figures = { seed: aim.seed, tried: 0, undecided: 0, unbuilt: [] };
    return { ...about, found: false, ...figures, stoppedBy: 'inputs', refusal, notes };
  }

  const hunter = await Hunter.open(course, plan, await resolveRun(options), {
    isolation: 'preferred',
    secret: [course, upload],
  });
  let quest: HuntOutcome;
  try {
    quest = await hunter.hunt(submission, { ...aim, passesCharged: true }, hunter.jobs).catch(withSeed(aim));
  } finally {
    await hunter.close();
  }
  if (hunter.examiner.backEnd === 'direct') {
    notes.push('This run was not isolated, which is fine for your own code. `gradecase doctor` says more.');
  }
  if (quest.found && quest.isCharged)
    notes.push('A case fails in this way too. No other mistake was found, but this one may hide some.');
  const [saved] =
    quest.found && options.save ? await saveFinds(course, name, [quest], options).catch(withSeed(aim)) : [];
  return { ...about, ...quest, notes, saved };
}

/** Whatever is wrong with the options is said here, before anything is built. Either half of a budget lifts the other. */
export function aimOf(assignment: Assignment, options: HuntOptions): Aim {
  const { seed = randomInt(1_000_000), runs, timeMs, programs, generators, onProgress } = options;
  chooseGenerators(assignment, options);
  if (options.save) confirmSaving(assignment, options);
  const budget = runs === undefined && timeMs === undefined ? usualBudget : { runs, timeMs };
  return { seed, ...budget, programs, generators, onProgress };
}

/** An error must not lose the way back to the input that met it. */
export function withSeed({ seed }: Aim): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof DiagnosticError)) throw error;
    const again = `To try the same inputs again, hunt with --seed ${seed}.`;
    throw new DiagnosticError(error.diagnostics.map((each) => ({ ...each, fix: `${each.fix} ${again}` })));
  };
}
