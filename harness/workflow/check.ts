import { basename } from 'node:path';
import { listFolder } from '../intake/folder.ts';
import { takeFiles } from '../intake/take-files.ts';
import type { Audience, VisibleResult } from '../model/result.ts';
import { loadSuite } from '../record/load-suite.ts';
import { forAudience } from '../report/audience.ts';
import { Grader } from './grader.ts';
import { existingFolder, openAssignment } from './open-course.ts';
import type { RunOptions } from './options.ts';
import { selectCases } from './select-cases.ts';

export interface CheckOptions extends RunOptions {
  /** Case ids or globs. The result is then partial, and no grade. */
  cases?: string[];
  /** By default `student`, who sees no hidden case's input or output. */
  audience?: Audience;
}

/** Grades one submission, and writes nothing but the cache. */
export async function check(name: string, path = '.', options: CheckOptions = {}): Promise<VisibleResult> {
  const { course, assignment } = await openAssignment(name, options);
  const suite = await loadSuite(course, assignment);
  const only = options.cases?.length ? selectCases(assignment.cases, options.cases) : undefined;
  const folder = await existingFolder(path, 'your files');
  const submission = await takeFiles(basename(folder), assignment.files, await listFolder(folder));

  const grader = await Grader.open(suite, options, 'preferred', [course, folder]);
  try {
    const { result } = await grader.grade({ submission, only }, grader.jobs);
    if (grader.compilerNote) result.notes.push(grader.compilerNote);
    if (result.provenance.backEnd === 'direct') {
      result.notes.push('This run was not isolated, which is fine for your own code. `gradecase doctor` says more.');
    }
    return forAudience(result, options.audience ?? 'student', assignment.hiddenCases);
  } finally {
    await grader.close();
  }
}
