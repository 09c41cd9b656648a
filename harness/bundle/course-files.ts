import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadAssignment } from '../assignment/load-assignment.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { encodeText, type FileSet } from '../model/text.ts';
import { indexPath } from '../store/transcripts/files.ts';
import { formatIndex, parseIndex } from '../store/transcripts/index-file.ts';
import { referenceKey, sourceDigests } from '../transcripts/fingerprints.ts';
import { loadPlan, transcriptFilesFor } from '../transcripts/load-plan.ts';
import { compileCode } from './compile-code.ts';
import { findLeaks } from './leaks.ts';
import { assignmentFiles, under } from './write-assignment.ts';

/** A course that holds one edition of an assignment and nothing else, by path. Nothing is copied unread. */
export async function courseFiles(course: string, whole: Assignment, edition: Assignment): Promise<FileSet> {
  const { assignment, files: code, sources } = await compileCode(course, edition);
  const leaks = findLeaks(course, whole, edition, sources);
  if (leaks.length > 0) throw new DiagnosticError(leaks);

  const transcripts = transcriptFilesFor(course, edition);
  const files = { ...under(`cases/${assignment.name}`, assignmentFiles(assignment)), ...code, ...transcripts };
  const staged = await mkdtemp(join(tmpdir(), 'gradecase-bundle-'));
  try {
    await stage(staged, files);
    const index = indexOfCompiled(staged, assignment, files);
    await stage(staged, index);
    await confirmLoadsAs(staged, assignment);
    return { ...files, ...index };
  } finally {
    await rm(staged, { recursive: true, force: true });
  }
}

async function stage(folder: string, files: FileSet): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), encodeText(text));
  }
}

/** recorded.json, naming the compiled references in place of their sources. */
function indexOfCompiled(staged: string, { name, cases, programs }: Assignment, files: FileSet): FileSet {
  const path = indexPath(name);
  const index = parseIndex(files[path] ?? '', path);
  if (!index) return {};
  index.references = {};
  for (const { id, program } of cases) {
    const [entry, reference] = [index.cases[id], programs[program]?.reference];
    if (!entry || reference?.kind !== 'function') continue;
    entry.reference = referenceKey(reference);
    index.references[entry.reference] ??= sourceDigests(staged, name, reference, [reference.file]);
  }
  return { [path]: formatIndex(index) };
}

/** A bundle that judged differently from its course would mislead a whole class, so each one is read back. */
async function confirmLoadsAs(staged: string, wanted: Assignment): Promise<void> {
  const { assignment } = await loadAssignment(staged, wanted.name)
    .then((loaded) => loadPlan(staged, loaded))
    .catch((error) => {
      throw new Error(`The bundle was not written, because it would not load: ${messageOf(error)}`);
    });
  const meaning = (part: unknown): string =>
    digestOf(
      JSON.parse(JSON.stringify(part ?? null, (key, value) => (key === 'place' && value?.file ? undefined : value))),
    );
  const keys = Object.keys(wanted) as (keyof Assignment)[];
  // A staff file may lie under solution/.
  const differing = keys.filter((key) => key !== 'solution' && meaning(wanted[key]) !== meaning(assignment[key]));
  if (differing.length > 0) {
    throw new Error(
      `The bundle was not written, because its ${differing.join(' and ')} would differ from the course's.`,
    );
  }
}
