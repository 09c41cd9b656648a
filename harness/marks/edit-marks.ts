import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { type Document, isCollection, isMap, isSeq, parseDocument, YAMLMap, YAMLSeq } from 'yaml';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { grouped } from '../model/grouped.ts';
import { type ClassMarks, noMarks, type StudentMarks } from '../model/marks.ts';
import { yamlText } from '../text/file-text.ts';
import { type Report, withAllMistakes } from '../yaml/mistakes.ts';
import { loadMarks, loadMarksForComments, readIfThere } from './load-marks.ts';
import { commentsSchema, studentMarksSchema } from './marks-schema.ts';
import { readStudentMarks } from './student-marks.ts';

type Value = string | number | boolean | undefined | Value[] | { [key: string]: Value };

/** One change to a marks file, in the file's own keys. An absent value removes the key or the item. */
export type MarksEdit =
  | { section: 'marks' | 'rules' | 'gates' | 'comments'; key: string; value?: Value }
  /** An absent index appends. */
  | { list: 'comments' | 'adjustments'; index?: number; value?: Value }
  | { setting: 'attempt' | 'patch' | 'refuseRepairs'; value?: Value };

/** An edit, with the student whose file it is for. */
export type HeldEdit = MarksEdit & { holder: string };

/**
 * Changes one student's file, keeping what else is in it, comments too. `decide` sees the marks as they are while no one
 * else can change them, so it can refuse to overwrite. Edits that would leave the file faulty throw, and change nothing.
 */
export function editStudentMarks(
  course: string,
  assignment: Assignment,
  id: string,
  decide: (current: StudentMarks) => MarksEdit[],
): Promise<void> {
  return editGroupMarks(course, assignment, [id], (files) =>
    decide(files.get(id) ?? noMarks).map((edit) => ({ ...edit, holder: id })),
  );
}

/** The same for the files of a group's members. They are written in the order of the edits. */
export function editGroupMarks(
  course: string,
  assignment: Assignment,
  ids: string[],
  decide: (current: Map<string, StudentMarks>) => HeldEdit[],
): Promise<void> {
  return whileLocked(course, assignment, async (folder) => {
    const read = ids.map((id) => ({ id, ...loadMarks(course, assignment, id) }));
    const edits = decide(new Map(read.map(({ id, students }) => [id, students.get(id) ?? noMarks])));
    for (const [id, own] of grouped(edits, ({ holder }) => holder)) {
      await rewrite(course, `${folder}/students/${id}.yaml`, own, (draft, report) => {
        const written = readIfThere(course, draft, studentMarksSchema, report);
        return written && readStudentMarks(written, assignment, read[0]?.comments ?? {}, report);
      });
    }
  });
}

/** The same for comments.yaml, whose one section is `comments`. */
export function editReusableComments(
  course: string,
  assignment: Assignment,
  decide: (current: ClassMarks) => MarksEdit[],
): Promise<void> {
  return whileLocked(course, assignment, (folder) =>
    rewrite(course, `${folder}/comments.yaml`, decide(loadMarksForComments(course, assignment)), (draft, report) =>
      readIfThere(course, draft, commentsSchema, report),
    ),
  );
}

export async function whileLocked<Outcome>(
  course: string,
  { name }: Assignment,
  work: (folder: string) => Promise<Outcome>,
): Promise<Outcome> {
  const folder = `marks/${name}`;
  await mkdir(join(course, folder, 'students'), { recursive: true });
  const retries = { retries: 400, factor: 1.2, minTimeout: 5, maxTimeout: 50, randomize: true };
  const release = await lock(join(course, folder), { lockfilePath: join(course, folder, '.lock'), retries });
  try {
    return await work(folder);
  } finally {
    await release();
  }
}

async function rewrite(
  course: string,
  file: string,
  edits: MarksEdit[],
  validate: (draft: string, report: Report) => unknown,
): Promise<void> {
  if (edits.length === 0) return;
  const old = await readFile(join(course, file)).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    return Buffer.from('formatVersion: 1\n');
  });
  const document: Document = parseDocument(yamlText(old), { schema: 'failsafe' });
  for (const edit of edits) apply(edit, document);

  const draft = `${dirname(file)}/.${basename(file)}.draft`;
  try {
    await writeFile(join(course, draft), document.toString({ lineWidth: 0, blockQuote: 'literal' }), { flush: true });
    withAllMistakes((report) => validate(draft, report));
    await rename(join(course, draft), join(course, file));
  } catch (error) {
    await rm(join(course, draft), { force: true });
    if (!(error instanceof DiagnosticError)) throw error;
    throw new DiagnosticError(error.diagnostics.map((each) => ({ ...each, place: { file } })));
  }
}

function apply(edit: MarksEdit, document: Document): void {
  const node = edit.value === undefined ? undefined : document.createNode(asText(edit.value));
  if ('setting' in edit) {
    if (node) document.set(edit.setting, node);
    else document.delete(edit.setting);
    return;
  }
  const name = 'section' in edit ? edit.section : edit.list;
  const present = document.get(name, true);
  let holder: YAMLMap | YAMLSeq;
  if ('section' in edit) {
    holder = isMap(present) ? present : new YAMLMap(document.schema);
    if (node) holder.set(edit.key, node);
    else holder.delete(edit.key);
  } else {
    holder = isSeq(present) ? present : new YAMLSeq(document.schema);
    // One item alone may stand for a list.
    if (holder !== present && isCollection(present)) holder.add(present);
    holder.items.splice(edit.index ?? holder.items.length, 1, ...(node ? [node] : []));
  }
  if (holder.items.length === 0) document.delete(name);
  else if (holder !== present) document.set(name, holder);
}

/** These files are read with every scalar as text. */
function asText(value: Value): unknown {
  if (Array.isArray(value)) return value.map(asText);
  if (typeof value !== 'object') return String(value);
  const given = Object.entries(value).filter(([, part]) => part !== undefined && part !== '');
  return Object.fromEntries(given.map(([key, part]) => [key, asText(part)]));
}
