import type { LimitFunction } from 'p-limit';
import type { Assignment } from '../model/assignment.ts';
import type { BackEnd, Evidence } from '../model/evidence.ts';
import type { Submission } from '../model/submission.ts';

/** The work for one submission, as plain JSON. */
export interface Job {
  submission: Submission;
  /** Ids of the cases to run; all of them when absent. */
  only?: string[];
  /** Ids of the rules to check when `only` is set; none when absent. */
  onlyRules?: string[];
  /** Look for mistakes that cost nothing too, which takes another compilation. */
  advises?: boolean;
  /** What an earlier run found. Whatever still holds is not run again. */
  earlier?: Evidence;
}

/** Builds and runs submissions, on this machine or on a queue's workers. It gathers evidence, and knows no points. */
export interface Examiner {
  /** What is expected to run them. Each piece of evidence says what did. */
  backEnd: BackEnd;
  versions: Record<string, string>;
  /** Digest of all that decides evidence but the plan and the job. */
  key: string;
  /** Holds back one submission's reading and grading until there is room for it. */
  limit: LimitFunction;
  /** `lanes` is how many of this submission's builds and programs may run at once. */
  examine(job: Job, lanes?: number): Promise<Evidence>;
  /** Sentences about the run as a whole, such as that the compiler is not the assignment's. */
  notes(): string[];
  close(): Promise<void>;
}

/** More than one a core, so that no core idles while a submission is read, saved, or waits between its runs. */
export function submissionsInFlight({ cases }: Assignment, jobs: number): number {
  return jobs * (cases.some(({ test }) => 'runs' in test && test.runs.apartMs > 0) ? 6 : 2);
}
