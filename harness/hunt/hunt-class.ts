import { join } from 'node:path';
import { lengthOf } from '../author-code/generated-value.ts';
import { type ClassList, type ClassOptions, openClassList } from '../class/class-list.ts';
import { Grader } from '../grading/grader.ts';
import type { Confinement } from '../grading/local-examiner.ts';
import { openAssignment } from '../grading/open-course.ts';
import { resolveRun } from '../grading/settings.ts';
import type { Assignment, TestPlan } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { isRight, pays } from '../model/evidence.ts';
import type { ClassHunt, Find, HuntOutcome, MissedBug } from '../model/hunt.ts';
import type { CaseResult, Result } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { patched } from '../score/result.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { aimOf, type HuntOptions, withSeed } from './hunt.ts';
import { Hunter } from './hunter.ts';
import { saveFinds } from './save.ts';

export interface ClassHuntOptions extends Omit<HuntOptions, 'onProgress'>, ClassOptions {
  onProgress?(progress: { stage: 'checked' | 'hunted'; done: number; total: number }): void;
}

interface Caught {
  submission: Submission;
  find: Find;
}

/** Which bugs does the suite miss? Hunts in everybody who passes every case. It writes no report and no grade. */
export async function huntClass(name: string, path?: string, options: ClassHuntOptions = {}): Promise<ClassHunt> {
  const { course, assignment } = await openAssignment(name, options);
  const aim = aimOf(assignment, { ...options, onProgress: undefined });
  const plan = await loadPlan(course, assignment);
  const reports = join(course, 'reports', name);
  const list = await openClassList(course, assignment, path ?? join(course, 'submissions', name), [reports], options);
  const settings = await resolveRun(options);
  const confinement: Confinement = { isolation: 'required', secret: [course, ...list.paths] };
  const { flawless, faults } = await Grader.open(plan, settings, confinement)
    .then((grader) => findFlawless(grader, plan, list, options))
    .finally(() => list.close());
  const hunter = await Hunter.open(course, plan, settings, confinement);
  const caught: Caught[] = [];
  const clear: ClassHunt['clear'] = [];
  let bugs: MissedBug[];
  let mostTried = 0;
  try {
    let done = 0;
    const quests = await inParallel(flawless, hunter.jobs, async (submission) => {
      const quest = await hunter.hunt(submission, aim).catch(withSeed(aim));
      options.onProgress?.({ stage: 'hunted', done: ++done, total: flawless.length });
      return quest;
    });
    for (const [index, submission] of flawless.entries()) {
      const { seed, tried, undecided, stoppedBy, unbuilt, fault, ...outcome } = quests[index] as HuntOutcome;
      mostTried = Math.max(mostTried, tried);
      const obstacle = fault ?? unbuilt[0]?.explanation.summary;
      if (outcome.found) caught.push({ submission, find: withoutFlag(outcome) });
      else if (obstacle) faults.push({ id: submission.id, fault: obstacle });
      else clear.push({ id: submission.id, tried });
    }
    bugs = await groupByCause(caught, hunter);
  } finally {
    await hunter.close();
  }
  const saved =
    options.save && bugs.length > 0 ? await saveFinds(course, name, bugs, options).catch(withSeed(aim)) : [];
  return {
    formatVersion: 1,
    assignment: name,
    title: assignment.title,
    seed: aim.seed,
    found: bugs.length > 0,
    students: list.students.length,
    hunted: flawless.length,
    mostTried,
    bugs: bugs.map((bug, index) => ({ ...bug, saved: saved[index] })),
    clear,
    faults,
    notes: list.notes,
  };
}

function withoutFlag({ found: _, ...find }: Find & { found: true }): Find {
  return find;
}

/** What `grade` has found already is in the cache. Deadlines and staff's marks have no bearing on a program's bugs. */
async function findFlawless(grader: Grader, plan: TestPlan, list: ClassList, options: ClassHuntOptions) {
  const { assignment } = plan;
  const only = assignment.cases.map(({ id }) => id);
  const faults: ClassHunt['faults'] = [];

  let done = 0;
  try {
    const found = await inParallel(list.students, grader.examiner.limit, async ({ entry, marks, read }) => {
      try {
        const submission = read && patched(await read(), marks);
        if (!submission) return undefined;
        const { result } = await grader.grade({ entry: { ...entry, submission, attempts: [{}], counted: 0 }, only });
        if (result.status === 'ungraded') faults.push({ id: entry.id, fault: result.reason ?? 'It is ungraded.' });
        return passesEveryCase(result, assignment) ? submission : undefined;
      } catch (error) {
        if (error instanceof DiagnosticError || options.signal?.aborted) throw error;
        return void faults.push({ id: entry.id, fault: messageOf(error) });
      } finally {
        options.onProgress?.({ stage: 'checked', done: ++done, total: list.students.length });
      }
    });
    return { flawless: found.filter((submission) => submission !== undefined), faults };
  } finally {
    await grader.close();
  }
}

function passesEveryCase({ status, cases }: Result, { rubric }: Assignment): boolean {
  const isExcused = (each: CaseResult): boolean =>
    isRight(each.verdict) && rubric.every((criterion) => pays(criterion, each) || !criterion.cases.includes(each.id));
  return status === 'graded' && cases.every(isExcused);
}

/** Two bugs can read alike, so a student joins a group only by failing its very input, and in the same way. */
async function groupByCause(caught: Caught[], hunter: Hunter): Promise<MissedBug[]> {
  const bugs: MissedBug[] = [];
  const steps = ({ find }: Caught): number => find.steps?.count ?? 0;
  let rest = caught.toSorted((a, b) => steps(a) - steps(b) || lengthOf(a.find) - lengthOf(b.find));
  for (let first = rest.shift(); first; first = rest.shift()) {
    const { find, submission } = first;
    const shares = await inParallel(rest, hunter.jobs, async (other) => {
      const { verdict, explanation } = await hunter.replay(other.submission, find);
      return verdict === find.verdict && explanation?.cause === find.explanation.cause;
    });
    const others = rest.filter((_, index) => shares[index]).map((other) => other.submission.id);
    bugs.push({ ...find, students: [submission.id, ...others.sort()] });
    rest = rest.filter((_, index) => !shares[index]);
  }
  return bugs.sort((a, b) => b.students.length - a.students.length);
}
