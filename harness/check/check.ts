import { basename } from 'node:path';
import { Grader } from '../grading/grader.ts';
import { existingPath, openAssignment } from '../grading/open-course.ts';
import type { RunOptions } from '../grading/options.ts';
import { type RunSettings, resolveRun } from '../grading/settings.ts';
import type { TestPlan } from '../model/assignment.ts';
import { entryOf } from '../model/entry.ts';
import type { Audience, VisibleResult } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { forAudience } from '../report/audience.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { workWanted } from './find-work.ts';
import { readWork, type Work } from './read-work.ts';
import { withNeeds } from './select-cases.ts';
import { type Part, type PartOptions, selectPart } from './select-part.ts';

export interface CheckOptions extends RunOptions, PartOptions {
  /** The student's id in the course, for rules on the names of files. */
  id?: string;
  /** By default `student`, who sees no hidden case's input or output. */
  audience?: Audience;
}

/** Cases and rules to judge and report ahead of the rest. */
export interface RunFirst {
  cases: string[];
  rules: string[];
  onResult(result: VisibleResult): void;
}

type SessionOptions = Pick<CheckOptions, 'id' | 'audience'> & { settings: RunSettings };

/** A grader for one check. Aborting `stop` closes it. */
interface Prepared {
  grader: Promise<Grader>;
  stop: AbortController;
}

/** Grades one submission, and writes nothing but the cache. */
export async function check(name: string, path = '.', options: CheckOptions = {}): Promise<VisibleResult> {
  const session = await CheckSession.open(name, path, options);
  return session.check((await session.read()).submission, options.signal);
}

/** Checks the work in one place, as often as it changes. */
export class CheckSession {
  private next: Prepared | undefined;

  static async open(name: string, path: string, options: CheckOptions): Promise<CheckSession> {
    const settings = await resolveRun(options);
    const { course, assignment } = await openAssignment(name, options, settings.cache);
    const plan = await loadPlan(course, assignment);
    const part = selectPart(plan.assignment, options, options.audience ?? 'student');
    return new CheckSession(course, await existingPath(path, workWanted), plan, part, { ...options, settings });
  }

  private constructor(
    private readonly course: string,
    private readonly upload: string,
    private readonly plan: TestPlan,
    private readonly part: Part,
    private readonly options: SessionOptions,
  ) {}

  read(): Promise<Work> {
    return readWork(this.options.id ?? basename(this.upload), this.plan.assignment, this.upload);
  }

  async check(submission: Submission, signal?: AbortSignal, first?: RunFirst): Promise<VisibleResult> {
    const { assignment, only, onlyRules, notes } = this.part;
    const { id, audience = 'student', settings } = this.options;
    const lanes = settings.cores.count;
    const entry = entryOf({ ...submission, studentId: id });
    signal?.throwIfAborted();
    const prepared = this.next ?? this.openGrader();
    this.next = undefined;
    const abort = (): void => prepared.stop.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      const grader = await prepared.grader;
      if (first) {
        const early = { entry, only: withNeeds(assignment.cases, first.cases), onlyRules: first.rules };
        first.onResult(forAudience((await grader.grade(early, lanes)).result, audience, assignment.hiddenCases));
      }
      const { result } = await grader.grade({ entry, only, onlyRules, advises: true }, lanes);
      result.notes.push(...notes, ...grader.examiner.notes());
      if (result.provenance.backEnd === 'direct') {
        result.notes.push('This run was not isolated, which is fine for your own code. `gradecase doctor` says more.');
      }
      return forAudience(result, audience, assignment.hiddenCases);
    } finally {
      signal?.removeEventListener('abort', abort);
      await closeGrader(prepared);
    }
  }

  /** Finds the tools and tries the sandbox ahead of the next check. Unless that comes, `close` must. */
  prepare(): void {
    this.next ??= this.openGrader();
  }

  async close(): Promise<void> {
    if (this.next) await closeGrader(this.next);
    this.next = undefined;
  }

  private openGrader(): Prepared {
    const stop = new AbortController();
    const grader = Grader.open(
      { ...this.plan, assignment: this.part.assignment },
      { ...this.options.settings, signal: stop.signal },
      { isolation: 'preferred', secret: [this.course, this.upload] },
    );
    // The check that uses it throws this.
    grader.catch(() => {});
    return { grader, stop };
  }
}

async function closeGrader({ grader }: Prepared): Promise<void> {
  await (await grader.catch(() => undefined))?.close();
}
