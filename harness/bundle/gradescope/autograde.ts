import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import writeAtomically from 'write-file-atomic';
import { Grader } from '../../grading/grader.ts';
import { openAssignment, openAsWritten } from '../../grading/open-course.ts';
import type { RunOptions } from '../../grading/options.ts';
import { resolveRun } from '../../grading/settings.ts';
import { readSubmission } from '../../intake/read-submission.ts';
import type { Assignment, TestPlan } from '../../model/assignment.ts';
import { type Entry, entryOf } from '../../model/entry.ts';
import { mebibyte } from '../../model/limits.ts';
import type { Result, VisibleResult } from '../../model/result.ts';
import { forAudience } from '../../report/audience.ts';
import { type MachineShare, machineShare } from '../../sandbox/allowance.ts';
import { loadPlan } from '../../transcripts/load-plan.ts';
import { outlastsRelease, policyFor } from './deadline.ts';
import { historyOf } from './history.ts';
import { type Metadata, parseMetadata } from './metadata.ts';
import { type GradescopeResults, gradescopeResults, notGraded } from './results.ts';

export interface AutogradeOptions extends RunOptions {
  /** Gradescope's /autograder, or a copy of its layout. */
  root: string;
}

const ownMemory = 256 * mebibyte;
const compilerMemory = 512 * mebibyte;

/**
 * Grades one submission on Gradescope, and gives the result for staff. At each moment results.json says what is true
 * if nothing more happens, so an error needs no handling here, and nor does being killed.
 */
export async function autograde(name: string, options: AutogradeOptions): Promise<VisibleResult | undefined> {
  const root = resolve(options.root);
  const save = async (results: GradescopeResults): Promise<void> => {
    const text = JSON.stringify({ ...results, execution_time: Math.round(process.uptime()) }, null, 2);
    await writeAtomically(join(root, 'results', 'results.json'), `${text}\n`);
  };
  await mkdir(join(root, 'results'), { recursive: true });
  await save(notGraded("The grader could not read Gradescope's record of when you handed in."));
  const metadata = parseMetadata(await readFile(join(root, 'submission_metadata.json'), 'utf8'));
  await save(notGraded('The grader could not read the assignment.'));
  const { course, assignment } = await openAsWritten(name, options);
  const { policy, note } = policyFor(assignment.policy, metadata);
  const { free, instead, note: attemptNote } = historyOf(metadata, policy);
  await save(instead ?? notGraded('The grader failed, or ran out of time or memory.', free));
  if (instead) return undefined;

  const plan = await loadPlan(course, { ...assignment, policy });
  const [user, partner] = metadata.users ?? [];
  const id = (!partner && user?.name) || 'your submission';
  const submission = await readSubmission(id, assignment.files, join(root, 'submission'));
  const studentId = (!partner && user?.sid?.toString()) || undefined;
  const result = await gradeConfined(plan, entryOf({ ...submission, studentId }, { at: metadata.created_at }), options);
  result.notes.push(...[note, attemptNote].filter((each) => each !== undefined));
  const shown = forAudience(result, 'student', assignment.hiddenCases);
  await save(gradescopeResults(shown, free, laterRelease(result, assignment, metadata)));
  return forAudience(result, 'staff', assignment.hiddenCases);
}

/** Grades the starter, so that the image holds the supervisor and every object that submissions share. */
export async function warmUp(name: string, options: AutogradeOptions): Promise<void> {
  const { course, assignment } = await openAssignment(name, options);
  const starter = join(course, 'cases', name, 'starter');
  const submission = existsSync(starter)
    ? await readSubmission('starter', assignment.files, starter)
    : { id: 'starter', files: {}, origins: {}, notes: [] };
  const { status, cases } = await gradeConfined(await loadPlan(course, assignment), entryOf(submission), options);
  if (status === 'ungraded') throw new Error(cases.find(({ verdict }) => verdict === 'ungraded')?.explanation?.summary);
}

async function gradeConfined(plan: TestPlan, entry: Entry, options: AutogradeOptions): Promise<Result> {
  // Without Landlock, this is what keeps programs from the cases and the results.
  await chmod(options.root, 0o700);
  const allowed = machineShare();
  const jobs = jobsWithin(allowed, plan.assignment);
  const settings = await resolveRun({ ...options, runner: 'container', jobs });
  const grader = await Grader.open(plan, settings, { isolation: 'required', secret: [options.root] });
  try {
    const { result } = await grader.grade({ entry }, jobs);
    // A program that the kernel killed while within its own limit would seem to have crashed.
    if (machineShare().memoryKills > allowed.memoryKills && result.cases.some(({ verdict }) => verdict === 'crashed')) {
      throw new Error("The container ran out of memory. Give it more on Gradescope, or lower the cases' limit.");
    }
    result.notes.push(...grader.examiner.notes());
    return result;
  } finally {
    await grader.close();
  }
}

export function jobsWithin({ cpus, memoryBytes }: MachineShare, { cases }: Assignment): number {
  const each = Math.max(compilerMemory, ...cases.map(({ test }) => ('limits' in test ? test.limits.memoryBytes : 0)));
  return Math.max(1, Math.floor(Math.min(cpus, (memoryBytes - ownMemory) / each)));
}

/**
 * Only staff know when everybody's extension has ended, so hidden cases wait for them to publish the grades. A student
 * who may be able to hand in even then gets none.
 */
function laterRelease(
  result: Result,
  { hiddenCases, policy }: Assignment,
  metadata: Metadata,
): VisibleResult | undefined {
  const { show, release } = hiddenCases;
  if (!release || show === 'everything' || !result.cases.some(({ hidden }) => hidden)) return undefined;
  if (outlastsRelease(release, metadata, policy.timeZone)) return undefined;
  return forAudience(result, 'student', { show: 'everything' });
}
