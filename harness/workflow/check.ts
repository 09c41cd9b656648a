import { basename } from 'node:path';
import { readSubmission } from '../intake/read-submission.ts';
import { entryOf } from '../model/entry.ts';
import type { Audience, VisibleResult } from '../model/result.ts';
import { loadSuite } from '../record/load-suite.ts';
import { forAudience } from '../report/audience.ts';
import { Grader } from './grader.ts';
import { existingPath, openAssignment } from './open-course.ts';
import type { RunOptions } from './options.ts';
import { selectCases } from './select-cases.ts';

export interface CheckOptions extends RunOptions {
  /** Case ids or globs. The result is then partial, and no grade. */
  cases?: string[];
  /** The student's id in the course, for rules on the names of files. */
  id?: string;
  /** By default `student`, who sees no hidden case's input or output. */
  audience?: Audience;
}

/** Grades one submission, and writes nothing but the cache. */
export async function check(name: string, path = '.', options: CheckOptions = {}): Promise<VisibleResult> {
  const { course, assignment } = await openAssignment(name, options);
  const suite = await loadSuite(course, assignment);
  const only = options.cases?.length ? selectCases(assignment.cases, options.cases) : undefined;
  const upload = await existingPath(path, 'the folder or the zip that holds your files');
  const found = await readSubmission(options.id ?? basename(upload), assignment.files, upload);
  const entry = entryOf({ ...found, studentId: options.id });

  const grader = await Grader.open(suite, options, 'preferred', [course, upload]);
  try {
    const { result } = await grader.grade({ entry, only }, grader.jobs);
    if (grader.compilerNote) result.notes.push(grader.compilerNote);
    if (result.provenance.backEnd === 'direct') {
      result.notes.push('This run was not isolated, which is fine for your own code. `gradecase doctor` says more.');
    }
    return forAudience(result, options.audience ?? 'student', assignment.hiddenCases);
  } finally {
    await grader.close();
  }
}
