import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import writeAtomically from 'write-file-atomic';
import { loadAssignment } from '../assignment/load-assignment.ts';
import type { CourseOptions } from '../grading/options.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { Find, SavedCase } from '../model/hunt.ts';
import { record } from '../record/record.ts';
import { indexPath, transcriptPath } from '../store/transcripts/files.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { suggest } from '../yaml/suggest.ts';
import { addCase, type Placing } from './add-case.ts';

export interface SaveOptions extends CourseOptions, Placing {}

/** Makes each find a recorded case under a criterion. That is done in a copy first, so it is all of them or none. */
export async function saveFinds(
  course: string,
  name: string,
  finds: Find[],
  options: SaveOptions = {},
): Promise<SavedCase[]> {
  const { assignment } = await loadPlan(course, await loadAssignment(course, name));
  confirmSaving(assignment, options);
  const copy = await mkdtemp(join(tmpdir(), 'gradecase-save-'));
  try {
    await copyCourse(course, name, copy);
    const saved: SavedCase[] = [];
    for (const find of finds) saved.push(await addCase(copy, name, find, options));
    const added = saved.filter(({ isNew }) => isNew);
    const { changes } = await record(name, { course: copy, cacheDir: options.cacheDir });
    const other = changes.find(({ caseId }) => !added.some(({ id }) => id === caseId));
    if (other) {
      throw new DiagnosticError({
        message: `Recording would also change the transcript of ${other.caseId}, so nothing was saved.`,
        fix: `See why with \`gradecase record ${name} --dry-run\`.`,
      });
    }
    await loadPlan(copy, await loadAssignment(copy, name));
    // Transcripts go first: until a case file names them they do no harm.
    await copyBack(copy, course, [
      ...changes.map(({ caseId }) => transcriptPath(name, caseId)),
      ...(changes.length > 0 ? [indexPath(name)] : []),
      ...new Set(added.map(({ file }) => file)),
      `cases/${name}/assignment.yaml`,
    ]);
    return saved;
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** Throws for what would stop any find from being saved. */
export function confirmSaving(assignment: Assignment, placing: Placing): void {
  if (assignment.withheld) {
    const message = 'Cases can be saved only in the course itself, and this is a bundle.';
    throw new DiagnosticError({ message, fix: 'Leave out --save.' });
  }
  const ids = assignment.rubric.filter(({ cases }) => cases.length > 0).map(({ id }) => id);
  if (placing.criterion !== undefined && !ids.includes(placing.criterion)) {
    const message = `There is no criterion ${placing.criterion} that has cases.`;
    throw new DiagnosticError({ message, fix: suggest(placing.criterion, ids) });
  }
}

/** The assignment's own folder is copied. The rest, which authors' code may import from, is only linked. */
async function copyCourse(course: string, name: string, copy: string): Promise<void> {
  const own = join('cases', name);
  await cp(join(course, own), join(copy, own), { recursive: true, dereference: true });
  for (const folder of ['', 'cases']) {
    for (const entry of await readdir(join(course, folder))) {
      const path = join(folder, entry);
      if (path !== 'cases' && path !== own) await symlink(join(course, path), join(copy, path));
    }
  }
}

async function copyBack(copy: string, course: string, files: string[]): Promise<void> {
  const undoing: (() => Promise<void>)[] = [];
  for (const file of files) {
    const path = join(course, file);
    const [content, old] = [await readFile(join(copy, file)), await readFile(path).catch(() => undefined)];
    if (old?.equals(content)) continue;
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeAtomically(path, content);
      undoing.unshift(() => (old ? writeAtomically(path, old) : rm(path)));
    } catch (error) {
      for (const undo of undoing) await undo();
      throw new DiagnosticError({
        place: { file },
        message: `This file cannot be written, so nothing was saved: ${messageOf(error)}`,
        fix: 'Check that you have permission, and that the disk has room.',
      });
    }
  }
}
