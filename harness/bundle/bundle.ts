import { join } from 'node:path';
import { openAsWritten } from '../grading/open-course.ts';
import type { CourseOptions } from '../grading/options.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { contains, realPath } from '../sandbox/visible-paths.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { classroom50Files } from './classroom50.ts';
import { gradescopeFiles } from './gradescope/files.ts';
import { saveFolder } from './save-folder.ts';
import { saveZip } from './save-zip.ts';
import { studentFiles } from './student-files.ts';

export interface BundleOptions extends CourseOptions {
  /** A folder, or for Gradescope a zip. */
  out: string;
  /** By default `students`. */
  for?: 'students' | 'gradescope' | 'classroom50';
}

export interface Bundled {
  out: string;
  publicCases: number;
  /** Left out of a student's bundle; inside an autograder. */
  hiddenCases: number;
  hasReference: boolean;
  /** An earlier bundle's work/ had been worked in, and was left as it was. */
  keptWork: boolean;
}

/** Writes a course folder that students may have, or an autograder for Gradescope. */
export async function bundle(name: string, options: BundleOptions): Promise<Bundled> {
  const { course, assignment: loaded } = await openAsWritten(name, options);
  if (loaded.withheld) {
    throw new DiagnosticError({ message: `${course} is itself a bundle.`, fix: "Run this in the staff's course." });
  }
  const out = realPath(options.out);
  const part = ['cases', 'reference', 'submissions'].find((each) => contains(realPath(join(course, each)), out));
  if (part) {
    const message = `A bundle inside ${part}/ would become part of the course.`;
    throw new DiagnosticError({ message, fix: 'Give --out a place outside it.' });
  }
  // This refuses stale transcripts, which nothing could notice once the reference is left behind.
  const { assignment } = await loadPlan(course, loaded);
  const hiddenCases = assignment.cases.filter(({ hidden }) => hidden).length;
  const summary = { out, publicCases: assignment.cases.length - hiddenCases, hiddenCases };
  if (options.for === 'gradescope') {
    await saveZip(out, await gradescopeFiles(course, assignment));
    return { ...summary, hasReference: false, keptWork: false };
  }
  const files = await (options.for === 'classroom50' ? classroom50Files : studentFiles)(course, assignment);
  const hasReference = Object.keys(files).some((path) => path.startsWith('reference/'));
  return { ...summary, hasReference, ...(await saveFolder(out, name, files)) };
}
