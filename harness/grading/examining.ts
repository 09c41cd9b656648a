import type { Assignment, TestPlan } from '../model/assignment.ts';
import type { BackEnd, Evidence } from '../model/evidence.ts';
import type { Cache } from '../store/cache.ts';
import type { Isolation } from './choose-runner.ts';
import type { Job } from './examiner.ts';
import { coresFor, openExaminer } from './open-examiner.ts';
import type { RunOptions } from './options.ts';

/** Where submissions are examined: on this machine, or on a queue's workers. */
export interface Examining {
  /** What is expected to run them. Each piece of evidence says what did. */
  backEnd: BackEnd;
  versions: Record<string, string>;
  /** The most submissions worth having under way. */
  inFlight: number;
  /** Holds back one submission's reading and grading until there is room for it. */
  admit<Value>(work: () => Promise<Value>): Promise<Value>;
  examine(job: Job, lanes: number): Promise<Evidence>;
  cppCompiler(): { name?: string; version?: string };
  /** Sentences for staff. */
  notes(): string[];
  close(): Promise<void>;
}

export async function examiningHere(
  plan: TestPlan,
  options: RunOptions,
  premises: { isolation: Isolation; secret: string[]; cache: Cache },
): Promise<Examining> {
  const cores = coresFor(options);
  const examiner = await openExaminer(plan, options, { ...premises, cores });
  const { compilers, versions } = examiner.tools;
  return {
    backEnd: examiner.runner.backEnd,
    versions,
    inFlight: submissionsInFlight(plan.assignment, cores.count),
    admit: (work) => work(),
    examine: (job, lanes) => examiner.examine(job, lanes),
    cppCompiler: () => ({ name: compilers.cpp?.name, version: versions[compilers.cpp?.name ?? ''] }),
    notes: () => [],
    close: () => examiner.close(),
  };
}

/** More than one a core, so that no core idles while a submission is read, saved, or waits between its runs. */
export function submissionsInFlight({ cases }: Assignment, jobs: number): number {
  return jobs * (cases.some(({ test }) => test.kind === 'run' && test.runs.apartMs > 0) ? 6 : 2);
}
