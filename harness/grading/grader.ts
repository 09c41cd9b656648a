import { compilerMismatch } from '../languages/c-cpp/compilers.ts';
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
import { type Cache, noCache } from '../store/cache.ts';
import { packageVersion } from '../store/package-files.ts';
import type { Isolation } from './choose-runner.ts';
import type { Job } from './examiner.ts';
import { type Examining, examiningHere } from './examining.ts';
import { coresFor, openCache } from './open-examiner.ts';
import type { QueueOptions, RunOptions } from './options.ts';

export { prepareCacheDir } from './open-examiner.ts';

/** One student's work, and what staff have decided about it. */
export interface Task extends Omit<Job, 'submission'> {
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
  readonly jobs: number;
  readonly examining: Examining;
  private readonly plan: TestPlan;
  private readonly cache: Cache;
  private readonly signal: AbortSignal | undefined;
  private readonly run: RunProvenance;
  private readonly stop = (): void => void this.examining.close().catch(() => {});

  /** `secret` lists the folders that programs must not read. */
  static async open(
    plan: TestPlan,
    options: RunOptions & QueueOptions,
    isolation: Isolation,
    secret: string[],
  ): Promise<Grader> {
    const cache = await openCache(options);
    await validateRules(plan.assignment.rules, cache);
    const examining =
      options.queue === undefined
        ? await examiningHere(plan, options, { isolation, secret, cache })
        : await (await import('../queue/examining-by-queue.ts')).examiningByQueue(plan, options, cache);
    return new Grader(plan, examining, cache, coresFor(options).count, options.signal);
  }

  private constructor(plan: TestPlan, examining: Examining, cache: Cache, jobs: number, signal?: AbortSignal) {
    this.plan = plan;
    this.examining = examining;
    this.cache = cache;
    this.jobs = jobs;
    this.signal = signal;
    this.run = {
      gradecase: packageVersion,
      backEnd: examining.backEnd,
      compilers: examining.versions,
      assignmentDigest: digestOf(plan),
    };
    signal?.addEventListener('abort', this.stop);
  }

  /** A sentence for when the compiler in use is not the one that the assignment names. */
  get compilerNote(): string | undefined {
    const { name, version = '' } = this.examining.cppCompiler();
    return compilerMismatch(this.plan.assignment, name, version);
  }

  async grade({ entry, marks = noMarks, ...job }: Task, lanes = 1): Promise<Graded> {
    const { assignment } = this.plan;
    const submission = entry.submission && patched(entry.submission, marks);
    if (!submission || submission.refusal) return { entry, result: resultOf(assignment, entry, {}, marks, this.run) };

    const rulesAlone = { only: [], onlyRules: assignment.rules.map(({ id }) => id) };
    const isLeftToStaff = awaitsStaff(assignment, entry.attempts[entry.counted] ?? {});
    const evidence = await this.gather({ ...job, ...(isLeftToStaff && rulesAlone), submission }, lanes);
    const run = { ...this.run, backEnd: evidence.backEnd, compilers: evidence.compilers };
    const result = resultOf(job.only ? partOf(assignment, evidence) : assignment, entry, { evidence }, marks, run);
    return { entry, result: job.only ? { ...result, partial: true } : result, evidence };
  }

  /** The result for a submission that could not be examined, through a fault that is not the student's. */
  ungraded(entry: Entry, marks: StudentMarks, error: unknown): Graded {
    return { entry, result: resultOf(this.plan.assignment, entry, { fault: messageOf(error) }, marks, this.run) };
  }

  async close(): Promise<void> {
    this.signal?.removeEventListener('abort', this.stop);
    await this.examining.close();
  }

  private async gather(job: Job, lanes: number): Promise<Evidence> {
    this.signal?.throwIfAborted();
    const key = digestOf(['evidence', this.plan.assignment.name, job.submission.id]);
    const earlier = this.cache === noCache ? undefined : (job.earlier ?? (await this.cache.get<Evidence>(key)));
    const evidence = await this.examining.examine({ ...job, earlier }, lanes);
    // What was cut short by the interruption is evidence of nothing.
    this.signal?.throwIfAborted();
    const isNew = (kind: 'cases' | 'rules'): boolean =>
      Object.entries(evidence[kind]).some(([id, found]) => found !== earlier?.[kind][id]);
    if (isNew('cases') || isNew('rules')) {
      const merged = {
        cases: { ...earlier?.cases, ...evidence.cases },
        rules: { ...earlier?.rules, ...evidence.rules },
      };
      await this.cache.put(key, job.only ? { ...evidence, ...merged } : evidence);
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
