import type { Assignment, TestPlan } from '../model/assignment.ts';
import { messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import type { Evidence } from '../model/evidence.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import { defaultPolicy } from '../model/policy.ts';
import type { Result } from '../model/result.ts';
import { validateRules } from '../rules/validate-rules.ts';
import { patched, type RunProvenance, resultOf } from '../score/result.ts';
import { awaitsStaff } from '../score/score.ts';
import { noCache } from '../store/cache.ts';
import { packageVersion } from '../store/package-files.ts';
import { unlessAnswered } from './answered-jobs.ts';
import type { Examiner, Job } from './examiner.ts';
import { type Confinement, LocalExaminer } from './local-examiner.ts';
import type { RunSettings } from './settings.ts';

/** One student's work, and what staff have decided about it. */
export interface GradingJob extends Omit<Job, 'submission'> {
  entry: Entry;
  marks?: StudentMarks;
}

export interface Graded {
  entry: Entry;
  result: Result;
  evidence?: Evidence;
}

/** Takes submissions from files to results: the part that `check`, `grade` and `verify` have in common. */
export class Grader {
  private readonly run: RunProvenance;
  private readonly examine: Examiner['examine'];

  /** On this machine, unless `open` gives another examiner. */
  static async open(
    plan: TestPlan,
    settings: RunSettings,
    open: Confinement | (() => Promise<Examiner>),
  ): Promise<Grader> {
    await validateRules(plan.assignment.rules, settings.cache);
    return new Grader(
      plan,
      settings,
      await (typeof open === 'function' ? open() : LocalExaminer.open(plan, settings, open)),
    );
  }

  private constructor(
    private readonly plan: TestPlan,
    private readonly settings: RunSettings,
    readonly examiner: Examiner,
  ) {
    const { backEnd, versions } = examiner;
    this.run = { gradecase: packageVersion, backEnd, compilers: versions, assignmentDigest: digestOf(plan) };
    this.examine = unlessAnswered(examiner, plan, settings.cache);
  }

  async grade({ entry, marks = noMarks, ...job }: GradingJob, lanes = 1): Promise<Graded> {
    const { assignment } = this.plan;
    const submission = entry.submission && patched(entry.submission, marks);
    if (!submission || submission.refusal) return { entry, result: resultOf(assignment, entry, {}, marks, this.run) };

    const rulesAlone = { only: [], onlyRules: assignment.rules.map(({ id }) => id) };
    const isLeftToStaff = awaitsStaff(assignment, entry.attempts[entry.counted] ?? {});
    const evidence = await this.gather({ ...job, ...(isLeftToStaff && rulesAlone), submission }, lanes);
    const run = { ...this.run, backEnd: evidence.backEnd, compilers: evidence.compilers };
    // A part of the cases cannot show what a repair gains.
    const scored = job.only && !marks.refuseRepairs ? { ...evidence, unrepaired: undefined } : evidence;
    const result = resultOf(
      job.only ? partOf(assignment, evidence) : assignment,
      entry,
      { evidence: scored },
      marks,
      run,
    );
    return { entry, result: job.only ? { ...result, partial: true } : result, evidence };
  }

  /** The result for a submission that could not be examined, through a fault that is not the student's. */
  ungraded(entry: Entry, marks: StudentMarks, error: unknown): Graded {
    return { entry, result: resultOf(this.plan.assignment, entry, { fault: messageOf(error) }, marks, this.run) };
  }

  close(): Promise<void> {
    return this.examiner.close();
  }

  private async gather(job: Job, lanes: number): Promise<Evidence> {
    const { cache, signal } = this.settings;
    signal?.throwIfAborted();
    const key = digestOf(['evidence', this.plan.assignment.name, job.submission.id]);
    const earlier = cache === noCache ? undefined : (job.earlier ?? (await cache.get<Evidence>(key)));
    const evidence = await this.examine({ ...job, earlier }, lanes);
    // What was cut short by the interruption is evidence of nothing.
    signal?.throwIfAborted();
    const isNew = (kind: 'cases' | 'rules'): boolean =>
      Object.entries(evidence[kind]).some(([id, found]) => found !== earlier?.[kind][id]);
    // A caller that brings earlier evidence keeps the new as well.
    if (!job.earlier && (isNew('cases') || isNew('rules'))) {
      const merged = {
        cases: { ...earlier?.cases, ...evidence.cases },
        rules: { ...earlier?.rules, ...evidence.rules },
      };
      await cache.put(key, job.only ? { ...evidence, ...merged } : evidence);
    }
    return evidence;
  }
}

/** The assignment as far as it was examined. */
function partOf(assignment: Assignment, { cases, rules }: Evidence): Assignment {
  const rubric = assignment.rubric.map((each) => ({
    ...each,
    cases: each.cases.filter((id) => id in cases),
    rules: each.rules.filter((id) => id in rules),
    needs: undefined,
  }));
  return {
    ...assignment,
    cases: assignment.cases.filter(({ id }) => id in cases),
    rules: assignment.rules.filter(({ id }) => id in rules),
    rubric: rubric.filter((each) => each.cases.length + each.rules.length > 0),
    policy: defaultPolicy,
  };
}
