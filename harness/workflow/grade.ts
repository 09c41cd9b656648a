import { join, resolve } from 'node:path';
import { listFolder, listSubfolders } from '../intake/folder.ts';
import { takeFiles } from '../intake/take-files.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Result, VisibleResult } from '../model/result.ts';
import { loadSuite } from '../record/load-suite.ts';
import { forAudience } from '../report/audience.ts';
import { renderClassPage, renderGradesCsv } from '../report/class.ts';
import { renderHtml } from '../report/html.ts';
import { lockOutput } from '../store/output-lock.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { type Graded, Grader } from './grader.ts';
import { inParallel } from './in-parallel.ts';
import { existingFolder, openAssignment } from './open-course.ts';
import type { RunOptions } from './options.ts';

export interface GradeOptions extends RunOptions {
  /** By default reports/<assignment> in the course. */
  out?: string;
  onProgress?(progress: { done: number; total: number; result: VisibleResult }): void;
}

export interface GradedClass {
  out: string;
  /** Each explanation is cut to its summary; the whole is in the student's result.json. */
  results: VisibleResult[];
  /** Sentences for staff about the run as a whole. */
  notes: string[];
}

/** Grades a class. Each student is saved when finished, so an interrupted run resumes where it was. */
export async function grade(name: string, path?: string, options: GradeOptions = {}): Promise<GradedClass> {
  const { course, assignment } = await openAssignment(name, options);
  const suite = await loadSuite(course, assignment);
  const uploads = await existingFolder(path ?? join(course, 'submissions', name), 'a folder for each student');
  const reports = new ReportFolder(resolve(options.out ?? join(course, 'reports', name)));
  const ids = (await listSubfolders(uploads)).filter((id) => join(uploads, id) !== reports.path);
  if (ids.length === 0) {
    throw new DiagnosticError({
      message: `${uploads} holds no submissions.`,
      fix: 'Give a folder that has a folder for each student. For one submission, use `gradecase check`.',
    });
  }

  const unlock = await lockOutput(reports.path);
  let grader: Grader | undefined;
  try {
    grader = await Grader.open(suite, options, 'required', [course, uploads, reports.path]);
    const opened = grader;
    let done = 0;
    const results = await inParallel(ids, submissionsInFlight(assignment, grader.jobs), async (id) => {
      const gradeOne = async (): Promise<Graded> => {
        const submission = await takeFiles(id, assignment.files, await listFolder(join(uploads, id)));
        return opened.grade({ submission, earlier: await reports.readEvidence(id) });
      };
      const { result, evidence } = await gradeOne().catch((error) => {
        if (error instanceof DiagnosticError || options.signal?.aborted) throw error;
        return opened.ungraded(id, error);
      });
      const rerun = (caseId: string): string => `gradecase check ${name} --case ${caseId}`;
      await reports.saveStudent(
        result,
        renderHtml(forAudience(result, 'student', assignment.hiddenCases), { rerun }),
        evidence,
      );
      const kept = forAudience(abridged(result), 'staff', assignment.hiddenCases);
      options.onProgress?.({ done: ++done, total: ids.length, result: kept });
      return kept;
    });
    await reports.saveClass(renderGradesCsv(results), renderClassPage(results));
    return { out: reports.path, results, notes: runNotes(grader) };
  } finally {
    await grader?.close();
    await unlock();
  }
}

/** More than one a core, so that no core idles while a submission is read, saved, or waits between its runs. */
export function submissionsInFlight({ cases }: Assignment, jobs: number): number {
  return jobs * (cases.some(({ test }) => test.kind === 'run' && test.runs.apartMs > 0) ? 6 : 2);
}

function abridged(result: Result): Result {
  const cases = result.cases.map(({ id, name, hidden, verdict, blockedBy, explanation }) => ({
    ...{ id, name, hidden, verdict, blockedBy },
    explanation: explanation && { summary: explanation.summary, cause: explanation.cause },
  }));
  return { ...result, cases };
}

function runNotes({ examiner, compilerNote }: Grader): string[] {
  const unisolated = examiner.runner.backEnd === 'direct' ? 'These programs ran without isolation.' : undefined;
  return [unisolated, compilerNote].filter((note) => note !== undefined);
}
