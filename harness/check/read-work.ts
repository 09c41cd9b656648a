import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { childrenOf, fileEntry } from '../intake/folder.ts';
import { isWanted } from '../intake/names.ts';
import { fileOrFolder } from '../intake/read-submission.ts';
import { readUpload } from '../intake/read-upload.ts';
import { byPath, isClutter, shown, type UploadEntry } from '../intake/upload.ts';
import type { Assignment } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import { decodeText, withPlainLineEndings } from '../model/text.ts';

export interface Work {
  submission: Submission;
  /** Where each of the student's files is on disk, by each name that a report may give it. */
  sources: Map<string, string>;
}

/** Where students write, in a bundle. */
export const workFolder = 'work';

const courseFolders = ['cases', 'reference', 'submissions', 'reports', 'marks'];

/** Reads a folder, archive or file as one student's. A course may lie in it, or be it, and its files are not taken. */
export async function readWork(id: string, assignment: Assignment, path: string): Promise<Work> {
  const { entries, workFolders } = await listWork(path);
  const own = await withoutUntouched(entries, workFolders, assignment);
  const submission = await readUpload(id, assignment.files, own, 'folder');
  return { submission, sources: sourcesOf(submission, own) };
}

/** The files that may be a student's, and the path that the work folder of each course among them would have. */
export async function listWork(path: string): Promise<{ entries: UploadEntry[]; workFolders: string[] }> {
  const given = await fileOrFolder(path);
  if (given !== 'folder') return { entries: [given], workFolders: [] };
  const entries: UploadEntry[] = [];
  const workFolders: string[] = [];
  const visit = async (folder: string | Buffer, prefix: string): Promise<void> => {
    const children = await childrenOf(folder);
    const inCourse = children.some(({ name }) => name === 'cases') && isCourse(String(folder));
    if (inCourse) workFolders.push(`${prefix}${workFolder}/`);
    for (const { name, file, kind } of children) {
      if (isClutter(name) || (inCourse && [...courseFolders, 'gradecase'].includes(name))) continue;
      if (kind === 'folder') await visit(file, `${prefix}${name}/`);
      else entries.push(await fileEntry(file, prefix + name));
    }
  };
  await visit(path, '');
  return { entries: entries.sort(byPath), workFolders };
}

/** A student may have a cases/ folder too, so an assignment must be in it. */
export function isCourse(folder: string): boolean {
  try {
    return readdirSync(join(folder, 'cases')).some((name) =>
      existsSync(join(folder, 'cases', name, 'assignment.yaml')),
    );
  } catch {
    return false;
  }
}

/** Someone who writes elsewhere leaves the starter in work/, where it must not pass for a second version. */
async function withoutUntouched(
  entries: UploadEntry[],
  workFolders: string[],
  { files, starter }: Assignment,
): Promise<UploadEntry[]> {
  let kept = entries;
  for (const folder of workFolders) {
    const wanted = kept.filter(({ path, isLink }) => !isLink && isWanted(files, path));
    const inside = wanted.filter(({ path }) => path.startsWith(folder));
    const isAsGiven = async (entry: UploadEntry): Promise<boolean> => {
      const given = starter[entry.path.slice(folder.length)];
      return (
        given !== undefined && withPlainLineEndings(given) === withPlainLineEndings(decodeText(await entry.read()))
      );
    };
    if (inside.length < wanted.length && (await Promise.all(inside.map(isAsGiven))).every(Boolean)) {
      kept = kept.filter(({ path }) => !path.startsWith(folder));
    }
  }
  return kept;
}

/** Compilers and rules name a file by its path in the upload, and tracebacks by its last name in the build tree. */
function sourcesOf({ origins }: Submission, entries: UploadEntry[]): Map<string, string> {
  const onDisk = new Map(entries.map(({ path, file }) => [shown(path), file?.toString()]));
  const names = Object.keys(origins).map((path) => posix.basename(path));
  const sources = new Map<string, string>();
  for (const [path, origin] of Object.entries(origins)) {
    const [file, name] = [onDisk.get(origin), posix.basename(path)];
    if (!file) continue;
    sources.set(origin, file);
    if (!sources.has(name) && names.indexOf(name) === names.lastIndexOf(name)) sources.set(name, file);
  }
  return sources;
}
