import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { compilerMismatch, findCompilers } from '../build/compilers.ts';
import { identifyTools, toolNames } from '../build/tools.ts';
import { Examiner, type Job } from '../examine/examiner.ts';
import { shorteningRule } from '../examine/shortened-limits.ts';
import type { Suite } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Result } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { Cores } from '../run/cores.ts';
import { type Scored, score, unscored } from '../score/score.ts';
import { type Cache, DiskCache, defaultCacheDir, noCache } from '../store/cache.ts';
import { packageVersion } from '../store/package-files.ts';
import { chooseRunner, type Isolation } from './choose-runner.ts';
import type { CourseOptions, RunOptions } from './options.ts';

export interface Graded {
  result: Result;
  evidence?: Evidence;
}

/** Takes submissions from files to results: the part that `check`, `grade` and `verify` have in common. */
export class Grader {
  readonly jobs: number;
  readonly examiner: Examiner;
  private readonly suite: Suite;
  private readonly cache: Cache;
  private readonly signal: AbortSignal | undefined;
  private readonly assignmentDigest: string;
  private readonly stop = (): void => void this.examiner.close().catch(() => {});

  /** `secret` lists the folders that programs must not read. */
  static async open(suite: Suite, options: RunOptions, isolation: Isolation, secret: string[]): Promise<Grader> {
    const compilers = findCompilers(suite.assignment, options.compiler);
    const names = toolNames(suite.assignment, compilers);
    const cacheDir = await prepareCacheDir(options);
    const cache = options.cache === false ? noCache : new DiskCache(cacheDir);
    const runner = await chooseRunner(options, isolation, { cacheDir, tools: names, secret: [...secret, cacheDir] });
    try {
      const tools = await identifyTools(names, compilers, runner, cache);
      const cores = new Cores(options.jobs ?? availableParallelism());
      return new Grader(suite, new Examiner(suite, runner, tools, cache, cores), cache, cores.count, options.signal);
    } catch (error) {
      await runner.close();
      throw error;
    }
  }

  private constructor(suite: Suite, examiner: Examiner, cache: Cache, jobs: number, signal: AbortSignal | undefined) {
    this.suite = suite;
    this.examiner = examiner;
    this.cache = cache;
    this.jobs = jobs;
    this.signal = signal;
    this.assignmentDigest = digestOf(suite);
    signal?.addEventListener('abort', this.stop);
  }

  /** A sentence for when the compiler here is not the one that the assignment names. */
  get compilerNote(): string | undefined {
    const { compilers, versions } = this.examiner.tools;
    return compilerMismatch(this.suite.assignment, compilers.cpp?.name, versions[compilers.cpp?.name ?? ''] ?? '');
  }

  async grade(job: Job, lanes = 1): Promise<Graded> {
    const { submission, only } = job;
    const { assignment } = this.suite;
    if (submission.refusal)
      return { result: this.resultOf(submission, unscored(assignment, 'refused', submission.refusal)) };

    const evidence = await this.gather(job, lanes);
    const cases = assignment.cases.filter(({ id }) => id in evidence.cases);
    const rubric = assignment.rubric.map((each) => ({
      ...each,
      cases: each.cases.filter((id) => id in evidence.cases),
    }));
    const asked = only
      ? {
          ...assignment,
          cases,
          rubric: rubric.filter((each) => each.cases.length > 0).map((each) => ({ ...each, needs: undefined })),
        }
      : assignment;
    const result = this.resultOf(submission, score(asked, evidence.cases));
    if (Object.values(evidence.cases).some(({ shortened }) => shortened)) result.notes.push(shorteningRule);
    return { result: only ? { ...result, partial: true } : result, evidence };
  }

  /** The result for a submission that could not be examined, through a fault that is not the student's. */
  ungraded(id: string, error: unknown): Graded {
    const scored = unscored(
      this.suite.assignment,
      'ungraded',
      `The grader failed on this submission: ${messageOf(error)}`,
    );
    return { result: this.resultOf({ id, files: {}, origins: {}, notes: [] }, scored) };
  }

  async close(): Promise<void> {
    this.signal?.removeEventListener('abort', this.stop);
    await this.examiner.close();
  }

  private async gather(job: Job, lanes: number): Promise<Evidence> {
    this.signal?.throwIfAborted();
    const key = digestOf(['evidence', this.suite.assignment.name, job.submission.id]);
    const earlier = this.cache === noCache ? undefined : (job.earlier ?? (await this.cache.get<Evidence>(key)));
    const evidence = await this.examiner.examine({ ...job, earlier }, lanes);
    // What was cut short by the interruption is evidence of nothing.
    this.signal?.throwIfAborted();
    const isNew = Object.entries(evidence.cases).some(([id, found]) => found !== earlier?.cases[id]);
    if (isNew)
      await this.cache.put(key, job.only ? { ...evidence, cases: { ...earlier?.cases, ...evidence.cases } } : evidence);
    return evidence;
  }

  private resultOf(submission: Submission, scored: Scored): Result {
    const { name, title } = this.suite.assignment;
    const provenance = {
      gradecase: packageVersion,
      backEnd: this.examiner.runner.backEnd,
      compilers: this.examiner.tools.versions,
      submissionDigest: digestOf(submission.files),
      assignmentDigest: this.assignmentDigest,
    };
    return {
      formatVersion: 1,
      assignment: name,
      title,
      submission: submission.id,
      ...scored,
      notes: [...submission.notes],
      provenance,
    };
  }
}

export async function prepareCacheDir({ cacheDir }: CourseOptions): Promise<string> {
  const folder = resolve(cacheDir ?? defaultCacheDir());
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch (error) {
    throw new DiagnosticError({
      message: `The cache folder cannot be made: ${messageOf(error)}`,
      fix: 'Choose another with --cache-dir.',
    });
  }
}
