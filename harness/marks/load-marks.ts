import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import type * as z from 'zod';
import type { Assignment } from '../model/assignment.ts';
import { type ClassMarks, type Extension, noMarks, type ReusableComment, type StudentMarks } from '../model/marks.ts';
import { decodeText, type FileSet } from '../model/text.ts';
import { instantOf } from '../score/lateness.ts';
import { Folder, statOf } from '../yaml/folder.ts';
import { type Report, withAllMistakes } from '../yaml/mistakes.ts';
import { salvageYaml } from '../yaml/read-yaml.ts';
import { nearest, quote, suggestPath } from '../yaml/suggest.ts';
import { commentsSchema, extensionsSchema, studentMarksSchema } from './marks-schema.ts';
import { readStudentMarks } from './student-marks.ts';

const studentFile = /^students\/([^./][^/]*)\.yaml$/;

/** Reads marks/<assignment>/, or only what bears on one student, or throws one `DiagnosticError` with every mistake. */
export function loadMarks(course: string, assignment: Assignment, onlyId?: string): ClassMarks {
  return withAllMistakes((report) => readMarks(course, assignment, onlyId, report));
}

/** Only comments.yaml must be sound. Of a faulty file of a student's, it takes what can be read. */
export function loadMarksForComments(course: string, assignment: Assignment): ClassMarks {
  return withAllMistakes((report) => readMarks(course, assignment, undefined, () => {}, report));
}

function readMarks(
  course: string,
  assignment: Assignment,
  onlyId: string | undefined,
  report: Report,
  reportComments = report,
): ClassMarks {
  const folder = new Folder(course, `marks/${assignment.name}`, report);
  const shared = readIfThere(course, `${folder.path}/comments.yaml`, commentsSchema, reportComments)?.comments ?? [];
  const comments: Record<string, ReusableComment> = Object.fromEntries(shared.map(({ name, value }) => [name, value]));

  const students = new Map<string, StudentMarks>();
  const ids = folder.files.flatMap(
    (file) => studentFile.exec(file)?.[1] ?? /^patches\/([^/]+)\//.exec(file)?.[1] ?? [],
  );
  for (const id of onlyId === undefined ? new Set(ids) : ids.includes(onlyId) ? [onlyId] : []) {
    const place = { file: `${folder.path}/students/${id}.yaml` };
    const written = readIfThere(course, place.file, studentMarksSchema, report);
    const marks = written ? readStudentMarks(written, assignment, comments, report) : { ...noMarks };
    const files = marks.droppedPatch ? {} : patchedFiles(folder, id, assignment, report);
    if (marks.patch && Object.keys(files).length === 0) {
      report(place, 'This patch has no files.', `Put the corrected files in ${folder.path}/patches/${id}/.`);
    } else if (!marks.patch && Object.keys(files).length > 0 && !written?.origin.doubts('patch')) {
      const fix = 'Add "patch: { deduct: 5, why: what was corrected }" here. The deduction may be 0.';
      report(place, `patches/${id}/ has corrected files, and no deduction is recorded for them.`, fix);
    }
    students.set(id, marks.patch ? { ...marks, patch: { ...marks.patch, files } } : marks);
  }

  for (const [id, extension] of readExtensions(course, assignment, report)) {
    students.set(id, { ...(students.get(id) ?? noMarks), extension });
  }
  reportMisplaced(folder, report);
  return { students, comments };
}

/** In all of marks/, a blank value counts as none. */
export function readIfThere<T>(course: string, file: string, schema: z.ZodType<T>, report: Report): T | undefined {
  return statOf(join(course, file)) && salvageYaml(course, file, { schema, blanksAreAbsent: true }, report);
}

/** By student. */
export function loadExtensions(course: string, assignment: Assignment): Map<string, Extension> {
  return withAllMistakes((report) => readExtensions(course, assignment, report));
}

function readExtensions(course: string, assignment: Assignment, report: Report): Map<string, Extension> {
  const file = `marks/${assignment.name}/extensions.yaml`;
  const format = { schema: extensionsSchema, blanksAreAbsent: true, filledUnder: 'students' };
  const written = statOf(join(course, file)) && salvageYaml(course, file, format, report);
  const { deadline, timeZone } = assignment.policy;
  const extensions = new Map<string, Extension>();
  for (const { name, value, place } of written?.students ?? []) {
    const { due, days } = value as { due?: string; days?: number };
    if (!due === !days) report(place, 'An extension has either "due" or "days".', 'Give it one of them.');
    if (due && deadline && instantOf(due, timeZone) < instantOf(deadline.due, timeZone)) {
      const message = `This extension ends before everybody's deadline, ${deadline.due.replace('T', ' ')}.`;
      report(place, message, 'Correct its date, or remove it.');
    }
    extensions.set(name, due ? { due } : { days: days ?? 0 });
  }
  return extensions;
}

function patchedFiles(folder: Folder, id: string, { files: wanted }: Assignment, report: Report): FileSet {
  const prefix = `patches/${id}/`;
  const paths = wanted.map(({ path }) => path);
  const found = folder.files.filter((file) => file.startsWith(prefix) && !/\/\.|~$/.test(file));
  return Object.fromEntries(
    found.map((file) => {
      const path = file.slice(prefix.length);
      if (!picomatch.isMatch(path, paths)) {
        const fix = suggestPath(path, paths, `Name it as in the assignment's "files": ${paths.join(', ')}.`);
        report({ file: `${folder.path}/${file}` }, `${quote(path)} is not a file that is taken from students.`, fix);
      }
      return [path, decodeText(readFileSync(join(folder.course, folder.path, file)))];
    }),
  );
}

/** Marks in a file that nothing reads would be lost without a word. */
function reportMisplaced({ files, path }: Folder, report: Report): void {
  const known = ['comments.yaml', 'extensions.yaml'];
  for (const file of files) {
    const isRead = known.includes(file) || studentFile.test(file) || file.startsWith('patches/');
    if (isRead || !/\.ya?ml(\.txt)?$/i.test(file) || /(^|\/)[._]/.test(file)) continue;
    const stem = file.replace(/^.*\/|\.ya?ml(\.txt)?$/gi, '');
    const meant = nearest(stem, ['comments', 'extensions']) ?? `students/${stem}`;
    report({ file: `${path}/${file}` }, 'Nothing reads this file.', `Rename it to ${path}/${meant}.yaml.`);
  }
}
