import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { confirmAssignment, findCourse, listAssignments } from '../assignment/course.ts';
import { existingPath } from '../grading/open-course.ts';
import type { CourseOptions } from '../grading/options.ts';
import { withoutArchiveEnding } from '../intake/formats.ts';
import { nameOf } from '../intake/names.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Submission } from '../model/submission.ts';
import { list } from '../text/words.ts';
import { statOf } from '../yaml/folder.ts';
import { isCourse, readWork, workFolder } from './read-work.ts';

export interface Target {
  name: string;
  /** As it would be typed here. */
  path: string;
  /** As `--course` must give it, where it is not the nearest upward. */
  course: string | undefined;
}

export const workWanted = 'the folder or the zip that holds your files';

/** What `check` means by its arguments, either of which may be left out. An assignment's name outranks a folder's. */
export async function findWork(
  first: string | undefined,
  second: string | undefined,
  options: CourseOptions,
): Promise<Target> {
  if (first !== undefined && second !== undefined) return { name: first, path: second, course: options.course };
  const { course, flag } = await courseFor(first, options);
  const names = await listAssignments(course);
  if (first !== undefined && (names.includes(first) || !meansWork(first, course))) {
    await confirmAssignment(course, first);
    return { name: first, path: '.', course: flag };
  }
  const path = first ?? (isCourse('.') && statOf(workFolder)?.isDirectory() ? workFolder : '.');
  const upload = await existingPath(path, workWanted);
  const name = names.length === 1 ? names[0] : byFolderName(names, upload, course);
  return { name: name ?? (await byFiles(names, upload, course, path)), path, course: flag };
}

/** From outside any course, the one that the work lies in will do. */
async function courseFor(path: string | undefined, options: CourseOptions): Promise<{ course: string; flag?: string }> {
  try {
    return { course: await findCourse(process.cwd(), options.course), flag: options.course };
  } catch (error) {
    if (options.course !== undefined || path === undefined || !statOf(path)) throw error;
    const course = await findCourse(path).catch(() => Promise.reject(error));
    return { course, flag: relative('.', course) };
  }
}

/** `cases/lab` is a slip for the assignment's name, and a bare word that names no folder is a misspelling of one. */
function meansWork(word: string, course: string): boolean {
  if (dirname(resolve(word)) === join(course, 'cases')) return false;
  return statOf(word) !== undefined || /\/.|\.\w+$/.test(word);
}

/** The work's own name, then those of the folders between it and the course. */
function byFolderName(names: string[], upload: string, course: string): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');
  const above = upload.startsWith(course + sep) ? relative(course, upload).split(sep).reverse() : [];
  return [withoutArchiveEnding(basename(upload)), ...above]
    .map((folder) => names.filter((name) => bare(name) === bare(folder)))
    .find((found) => found.length === 1)?.[0];
}

async function byFiles(names: string[], upload: string, course: string, path: string): Promise<string> {
  // Most checks know their assignment, and need not load the YAML's reader.
  const { loadAssignment } = await import('../assignment/load-assignment.ts');
  if (names.length === 0) {
    throw new DiagnosticError({
      message: `There is no assignment in ${join(course, 'cases')}.`,
      fix: 'Name the course with --course DIR, or add an assignment with "gradecase init NAME".',
    });
  }
  const fits: { name: string; fit: number }[] = [];
  let fault: DiagnosticError | undefined;
  for (const name of names) {
    try {
      const assignment = await loadAssignment(course, name);
      fits.push({ name, fit: fitOf(assignment, (await readWork(name, assignment, upload)).submission) });
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      fault ??= error;
    }
  }
  const best = Math.max(1, ...fits.map(({ fit }) => fit));
  const [only, ...others] = fits.filter(({ fit }) => fit === best).map(({ name }) => name);
  if (only && others.length === 0) return only;
  if (!only && fault) throw fault;
  const where = path === '.' ? 'this folder' : path;
  throw new DiagnosticError({
    message: only
      ? `The files in ${where} could be for ${list([only, ...others], 'or')}.`
      : `No file in ${where} is one that ${list(names, 'or')} asks for.`,
    fix: `${only ? 'Say which' : 'Go to the folder that holds your work, or name the assignment'}, as in "gradecase check ${only ?? names[0]}${path === '.' ? '' : ` ${path}`}".`,
  });
}

/** Zero when nothing is there. A file asked for by name says most, since `*.cpp` fits anyone's work; then having all. */
function fitOf({ files: wanted }: Assignment, { files, origins, missing, refusal }: Submission): number {
  if (Object.keys(files).length === 0) return Number(refusal !== undefined);
  const named = wanted.filter(({ path }) => path in origins && nameOf(origins[path] ?? '') === nameOf(path));
  return 1 + 2 * named.length + Number(missing === undefined);
}
