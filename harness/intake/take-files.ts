import { posix } from 'node:path';
import type { Assignment, WantedFile } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import { decodeText, encodeText, type FileSet, type Text } from '../model/text.ts';
import { isGlob } from '../yaml/globs.ts';
import { type Claim, entriesOf, namedClaims, without } from './claims.ts';
import { globClaims } from './glob-claims.ts';
import { inUnits, uploadLimits } from './limits.ts';
import { hasWantedName, isWanted, nameOf, resembles } from './names.ts';
import { Refusal, shown, some, type UploadEntry } from './upload.ts';

type Read = (entry: UploadEntry) => Promise<Text>;

/** Takes the wanted files from anywhere among the entries, and nothing else. Archives are not opened here. */
export async function takeFiles(
  id: string,
  wanted: WantedFile[],
  entries: UploadEntry[],
  archiveStem?: string,
): Promise<Submission> {
  const submission: Submission = { id, files: {}, origins: {}, notes: [] };
  try {
    const read = reader();
    const usable = usableEntries(wanted, entries, submission.notes);
    const named = namedClaims(wanted, usable, archiveStem);
    const claims = [...named, ...(await globClaims(wanted, usable, named, read))];
    for (const claim of claims) await take(claim, submission, read);
    recordMissing(wanted, claims, entries, submission);
    return submission;
  } catch (error) {
    if (error instanceof Refusal) return { id, files: {}, origins: {}, notes: [], refusal: error.message };
    throw error;
  }
}

function usableEntries(wanted: WantedFile[], entries: UploadEntry[], notes: string[]): UploadEntry[] {
  const environments = entries.flatMap(({ path }) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  const inEnvironment = (path: string): boolean =>
    environments.some(
      (folder) => path.startsWith(folder) && /^(bin|scripts|lib|include)\//i.test(path.slice(folder.length)),
    );
  const found = entries.filter(({ path }) => isWanted(wanted, path) && !inEnvironment(path));
  if (found.length > uploadLimits.takenFiles) {
    throw new Refusal(
      `More than ${uploadLimits.takenFiles.toLocaleString('en')} files have names that the assignment takes, which is the limit. Hand in only your own source files.`,
    );
  }
  return found.filter(({ path, isLink }) => {
    if (isLink) notes.push(`${shown(path)} is a link, not a file, so it was not taken.`);
    return !isLink;
  });
}

async function take({ path, entries, passedOver, isRenamed }: Claim, into: Submission, read: Read): Promise<void> {
  const [first, ...others] = entries as [UploadEntry, ...UploadEntry[]];
  if (/\p{Cc}/u.test(path) || path.length > 500 || path.split('/').some((part) => Buffer.byteLength(part) > 255)) {
    into.notes.push(`${shown(first.path)} was not taken, because of its name. Give it a short, plain one.`);
    return;
  }
  const name = shown(posix.basename(path));
  const content = await read(first);
  for (const other of others) {
    if (other.size === first.size && (await read(other)) === content) continue;
    const both = some([first.path, other.path].sort());
    const fault =
      nameOf(first.path) === nameOf(other.path)
        ? `There is more than one ${shown(nameOf(first.path))}`
        : `More than one file could be ${name}`;
    throw new Refusal(`${fault}: ${both}. They differ, so hand in only the one that should be graded.`);
  }
  const origin = shown(first.path);
  into.files[path] = content;
  into.origins[path] = origin;
  if (isRenamed) into.notes.push(`${origin} was taken as ${name}. Check its name, letter by letter.`);
  if (isRenamed || first.storedAs)
    into.renamed = { ...into.renamed, [path]: shown(first.storedAs ?? nameOf(first.path)) };
  if (others.length > 0) {
    const paths = entries.map((entry) => entry.path);
    into.copies = { ...into.copies, [path]: paths.map(shown) };
    into.notes.push(`${some(paths)} are copies of one file.`);
  }
  if (passedOver.length > 0) into.notes.push(`${origin} was taken, and not ${some(passedOver.map((e) => e.path))}.`);
}

function recordMissing(wanted: WantedFile[], claims: Claim[], entries: UploadEntry[], into: Submission): void {
  const paths = Object.keys(into.files);
  const isFound = (file: WantedFile): boolean =>
    isGlob(file.path)
      ? claims.some((claim) => claim.file === file) || paths.some((path) => hasWantedName(file, path))
      : paths.includes(file.path);
  const missing = wanted.filter((file) => !file.optional && !isFound(file)).map(({ path }) => path);
  if (missing.length === 0) return;
  into.missing = missing;
  const unclaimed = without(entries, claims.flatMap(entriesOf)).filter(({ isLink }) => !isLink);
  for (const name of missing.map(nameOf)) {
    const similar = unclaimed.find(({ path }) => resembles(name, nameOf(path)));
    if (!similar) continue;
    into.notes.push(
      `${shown(similar.path)} was not taken for ${name}. If it is meant to be, save it as plain text named ${name}.`,
    );
  }
}

/** Reads each entry once, within the limits. */
function reader(): Read {
  const texts = new Map<UploadEntry, Text>();
  let total = 0;
  return async (entry) => {
    const known = texts.get(entry);
    if (known !== undefined) return known;
    const fix = 'Hand in only source files, without data pasted into them.';
    if (entry.size > uploadLimits.fileBytes) {
      throw new Refusal(
        `${shown(entry.path)} is larger than ${inUnits(uploadLimits.fileBytes)}, the most for one file. ${fix}`,
      );
    }
    total += entry.size;
    if (total > uploadLimits.takenBytes) {
      throw new Refusal(
        `The files to be graded come to more than ${inUnits(uploadLimits.takenBytes)}, which is the limit. ${fix}`,
      );
    }
    const text = decodeText(await entry.read());
    texts.set(entry, text);
    return text;
  };
}

/** For the staff solution, or the starter. */
export function submissionOf(id: string, { files }: Assignment, folder: FileSet): Promise<Submission> {
  const entries = Object.entries(folder).map(([path, text]) => ({
    path,
    size: text.length,
    read: async () => encodeText(text),
  }));
  return takeFiles(id, files, entries);
}
