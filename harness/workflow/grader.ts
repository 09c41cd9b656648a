import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { compilerMismatch, findCompilers } from '../build/compilers.ts';
import { Shortcuts, sharedHeaders } from '../build/shortcuts.ts';
import { identifyTools, toolNames } from '../build/tools.ts';
import { Examiner, type Job } from '../examine/examiner.ts';
import type { Assignment, Suite } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import type { Evidence } from '../model/evidence.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import { defaultPolicy } from '../model/policy.ts';
import type { Result } from '../model/result.ts';
import { validateRules } from '../rules/validate-rules.ts';
import { Cores } from '../run/cores.ts';
import { patched, type RunProvenance, resultOf } from '../score/result.ts';
import { awaitsStaff } from '../score/score.ts';
import { type Cache, DiskCache, defaultCacheDir, noCache } from '../store/cache.ts';
import { HeaderStore } from '../store/header-store.ts';
import { packageVersion } from '../store/package-files.ts';
import { chooseRunner, type Isolation } from './choose-runner.ts';
import type { CourseOptions, RunOptions } from './options.ts';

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
  readonly examiner: Examiner;
  private readonly suite: Suite;
  private readonly cache: Cache;
  private readonly signal: AbortSignal | undefined;
  private readonly run: RunProvenance;
  private readonly stop = (): void => void this.examiner.close().catch(() => {});

  /** `secret` lists the folders that programs must not read. */
  static async open(suite: Suite, options: RunOptions, isolation: Isolation, secret: string[]): Promise<Grader> {
    const compilers = findCompilers(suite.assignment, options.compiler);
    const names = toolNames(suite.assignment, compilers);
    const cacheDir = await prepareCacheDir(options);
    const cache = options.cache === false ? noCache : new DiskCache(cacheDir);
    await validateRules(suite.assignment.rules, cache);
    const headers = options.cache === false ? undefined : await HeaderStore.open(cacheDir);
    const runner = await chooseRunner(options, isolation, {
      cacheDir,
      tools: names,
      secret: [...secret, cacheDir],
      shared: headers && { [sharedHeaders]: headers.folder },
    });
    try {
      const tools = await identifyTools(names, compilers, runner, cache);
      const cores = new Cores(options.jobs ?? availableParallelism());
      const examiner = new Examiner(suite, runner, tools, cache, cores, {
        shortcuts: options.cache === false ? undefined : new Shortcuts(tools, cache, headers),
        locatesCrashes: options.locateCrashes ?? true,
      });
      return new Grader(suite, examiner, cache, cores.count, options.signal);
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
    this.run = {
      gradecase: packageVersion,
      backEnd: examiner.runner.backEnd,
      compilers: examiner.tools.versions,
      assignmentDigest: digestOf(suite),
    };
    signal?.addEventListener('abort', this.stop);
  }

  /** A sentence for when the compiler here is not the one that the assignment names. */
  get compilerNote(): string | undefined {
    const { compilers, versions } = this.examiner.tools;
    return compilerMismatch(this.suite.assignment, compilers.cpp?.name, versions[compilers.cpp?.name ?? ''] ?? '');
  }

  async grade({ entry, marks = noMarks, ...job }: Task, lanes = 1): Promise<Graded> {
    const { assignment } = this.suite;
    const submission = entry.submission && patched(entry.submission, marks);
    if (!submission || submission.refusal) return { entry, result: resultOf(assignment, entry, {}, marks, this.run) };

    const rulesAlone = { only: [], onlyRules: assignment.rules.map(({ id }) => id) };
    const isLeftToStaff = awaitsStaff(assignment, entry.attempts[entry.counted] ?? {});
    const evidence = await this.gather({ ...job, ...(isLeftToStaff && rulesAlone), submission }, lanes);
    const result = resultOf(job.only ? partOf(assignment, evidence) : assignment, entry, { evidence }, marks, this.run);
    return { entry, result: job.only ? { ...result, partial: true } : result, evidence };
  }

  /** The result for a submission that could not be examined, through a fault that is not the student's. */
  ungraded(entry: Entry, marks: StudentMarks, error: unknown): Graded {
    return { entry, result: resultOf(this.suite.assignment, entry, { fault: messageOf(error) }, marks, this.run) };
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
