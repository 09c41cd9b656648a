import { posix } from 'node:path';
import type { WantedFile } from '../model/assignment.ts';
import type { Packaging, Submission } from '../model/submission.ts';
import { isGlob } from '../yaml/globs.ts';
import { Archives } from './archives.ts';
import { isArchiveName, withoutArchiveEnding } from './formats.ts';
import type { Listing } from './listing.ts';
import { isWanted, nameOf, withoutCopyMark } from './names.ts';
import { takeFiles } from './take-files.ts';
import { byPath, shown, some, type UploadEntry } from './upload.ts';

/**
 * In a `folder`, an archive beside the sources is probably an old one. In an `lms`, the student chose to hand in
 * each file, so none outranks another.
 */
type UploadKind = 'folder' | 'lms';

interface Reading {
  id: string;
  wanted: WantedFile[];
  archives: Archives;
}

/** What is in a folder or an archive, with the archives in it opened where they are needed. */
interface Contents {
  entries: UploadEntry[];
  notes: string[];
  /** Why archives could not be opened. They refuse the upload only if it has nothing else to grade. */
  faults: string[];
  packaging?: Packaging & { kind: 'archive' };
}

/** Makes a submission of one upload's files, opening its archives as far as is needed. */
export async function readUpload(
  id: string,
  wanted: WantedFile[],
  entries: UploadEntry[],
  kind: UploadKind,
): Promise<Submission> {
  const archives = new Archives();
  try {
    const { packaging: archive, ...contents } = await expand({ id, wanted, archives }, entries, kind, 1);
    const stem = archive && withoutCopyMark(withoutArchiveEnding(archive.name));
    const submission = await takeFiles(id, wanted, contents.entries.toSorted(byPath), stem);
    const faults = [...new Set(contents.faults)].slice(0, 5);
    if (!submission.refusal && faults[0] && Object.keys(submission.files).length === 0)
      submission.refusal = faults.shift();
    submission.notes.unshift(...contents.notes, ...faults);
    const packaging = archive ?? (kind === 'lms' ? { kind: 'loose' as const } : undefined);
    return packaging ? { ...submission, packaging } : submission;
  } finally {
    archives.close();
  }
}

async function expand(reading: Reading, entries: UploadEntry[], kind: UploadKind, depth: number): Promise<Contents> {
  const { id, wanted } = reading;
  const isSource = ({ path, isLink }: UploadEntry): boolean => !isLink && isWanted(wanted, path);
  const packed = entries.filter((entry) => !isSource(entry) && mayBeArchive(entry, entries.length === 1));
  const plain: Contents = { entries, notes: [], faults: [] };
  if (packed.length === 0) return plain;

  const hasSources = entries.some(isSource);
  const prefersLoose = hasSources && kind === 'folder';
  const unopened = {
    ...plain,
    notes: [`The files beside ${some(packed.map(({ path }) => path))} were taken, and nothing from inside.`],
  };
  if (prefersLoose && !(await takeFiles(id, wanted, entries)).missing) return unopened;

  const all = { ...plain };
  for (const entry of packed) {
    const inner = await open(reading, entry, hasSources || packed.length > 1 || depth > 1, depth);
    all.entries = all.entries.concat(inner.entries);
    all.notes = all.notes.concat(inner.notes);
    all.faults = all.faults.concat(inner.faults);
    const isTheUpload = inner.entries.some(isSource) || (packed.length === 1 && !hasSources);
    if (isTheUpload && !prefersLoose) all.packaging ??= inner.packaging;
  }
  // Beside sources, an archive may add to them, but one that contradicts them is another version.
  return prefersLoose && (await takeFiles(id, wanted, all.entries)).refusal ? unopened : all;
}

/** With `isNamed`, its files' paths begin with its own, to tell them from the others. */
async function open(reading: Reading, entry: UploadEntry, isNamed: boolean, depth: number): Promise<Contents> {
  const opened = await reading.archives.open(entry, depth);
  const name = shown(nameOf(entry.path));
  const packaging = { kind: 'archive' as const, name, format: opened.format };
  if ('refusal' in opened) {
    const none = { entries: [], notes: [], faults: [] };
    if (!isArchiveName(name) && ['text', 'unknown', 'empty', 'pdf'].includes(opened.format)) return none;
    const source = opened.format === 'text' && !isNamed ? renamedSource(reading.wanted, entry) : undefined;
    return { ...none, faults: [opened.refusal], entries: source ? [source] : [], packaging };
  }
  const { listing } = opened;
  const entries = listing.entries.map((each) => (isNamed ? { ...each, path: `${entry.path}/${each.path}` } : each));
  const inner = await expand(reading, entries, 'folder', depth + 1);
  const paths = entries.map(({ path }) => path);
  const contents = isNamed || inner.faults.length > 0 ? [] : [`${name} holds ${some(paths, 5) || 'no files'}.`];
  const isUseful = inner.entries.some(({ path }) => isWanted(reading.wanted, path));
  const notes = isUseful ? remarksOn(name, opened.format, listing, isNamed, reading.wanted) : contents;
  return { ...inner, notes: [...notes, ...inner.notes], packaging };
}

/** A lone file without an ending may be an archive whose name lost it. */
function mayBeArchive({ path, isLink }: UploadEntry, isAlone: boolean): boolean {
  return !isLink && (isArchiveName(path.replace(/\.txt$/i, '')) || (isAlone && posix.extname(path) === ''));
}

/** Beginners "make a zip" by renaming their source. Where only one file is wanted, it can only be that one. */
function renamedSource(wanted: WantedFile[], entry: UploadEntry): UploadEntry | undefined {
  const [only, ...others] = wanted.filter(({ optional }) => !optional);
  const stem = withoutArchiveEnding(entry.path);
  if (isWanted(wanted, stem)) return { ...entry, path: stem, storedAs: nameOf(entry.path) };
  if (!only || others.length > 0 || isGlob(only.path)) return undefined;
  const path = [stem + posix.extname(only.path), nameOf(only.path)].find((each) => isWanted([only], each));
  return path === undefined ? undefined : { ...entry, path, storedAs: nameOf(entry.path) };
}

function remarksOn(name: string, format: string, listing: Listing, isNamed: boolean, wanted: WantedFile[]): string[] {
  const remarks = [...listing.remarks];
  if (format !== 'zip' && /\.zip$/i.test(name)) remarks.push(`is really a ${format} archive, and was opened as one`);
  const notes = remarks.map((remark) => `${name} ${remark}.`);
  const top = /^[^/]+\//.exec(listing.entries[0]?.path ?? '')?.[0];
  const isEnclosing =
    top &&
    listing.entries.every(({ path }) => path.startsWith(top)) &&
    !wanted.some(({ path }) => path.startsWith(top));
  if (isEnclosing) notes.push(`The files were found in the folder ${shown(top)} of ${name}.`);
  else if (isNamed) notes.push(`Files were found inside ${name}.`);
  if (listing.clutter.size > 0) notes.push(`Left out of ${name}, at no cost: ${some([...listing.clutter])}.`);
  return notes;
}
