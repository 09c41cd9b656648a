import { join, resolve } from 'node:path';
import { Bytes } from '../../intake/bytes.ts';
import { formatOf } from '../../intake/formats.ts';
import { ArchiveMeter, downloadLimits } from '../../intake/limits.ts';
import { Listing } from '../../intake/listing.ts';
import { fileOrFolder } from '../../intake/read-submission.ts';
import { isClutter, Refusal, shown, type UploadEntry } from '../../intake/upload.ts';
import type { WantedFile } from '../../model/assignment.ts';
import { DiagnosticError } from '../../model/diagnostic.ts';
import type { Download } from '../../model/download.ts';
import { holdsClass, readFolders } from '../folder/download.ts';
import { folder } from '../folder/index.ts';
import type { Lms } from '../lms.ts';
import { systems } from '../systems.ts';
import { entrantsOf } from './entrants.ts';
import type { Found } from './found.ts';
import { type Item, isFile, itemsInZip, itemsOnDisk } from './items.ts';
import { ZippedClones } from './zipped-clones.ts';

interface DownloadOptions {
  wanted: WantedFile[];
  /** Absolute paths to leave out, such as the reports folder. */
  skip?: string[];
}

type Recognised = Found & { lms: Lms };

const downloadAgain = "That is the class's download, not this upload: staff should download it again.";

/** Opens a class's work, zipped or unpacked, and tells by itself which system it came from. */
export async function openDownload(path: string, { wanted, skip = [] }: DownloadOptions): Promise<Download> {
  const given = await fileOrFolder(path);
  const zip = given === 'folder' ? undefined : await Bytes.of(given);
  const clones = new ZippedClones();
  try {
    const notes: string[] = [];
    const items =
      zip && given !== 'folder'
        ? await listDownload(given, zip, clones, notes)
        : await itemsOnDisk(resolve(path), { isClutter: isDownloadClutter, skip });
    const found = (await readLms(items, wanted)) ?? {
      ...(await readPlain(items, wanted, zip !== undefined)),
      lms: folder,
    };
    const boxed = zip || found.lms !== folder ? undefined : await loneDownload(found, resolve(path), wanted);
    if (boxed) return boxed;
    const strays = found.strays.map(({ name }) => `${shown(name)} belongs to no student, and was left out.`);
    return {
      system: found.lms.id,
      students: entrantsOf(found.lms, found, wanted, path),
      notes: [...notes, ...found.notes, ...strays],
      close: () => clones.remove().finally(() => zip?.close()),
    };
  } catch (error) {
    zip?.close();
    if (!(error instanceof Refusal)) throw error;
    // A refusal's advice is for a student.
    const message = error.message.replace(downloadAgain, '').trim();
    throw new DiagnosticError({ message, fix: 'Download it again, or unpack it yourself and give the folder.' });
  }
}

export function isDownloadClutter(name: string): boolean {
  return isClutter(name) && !systems.some((lms) => lms.ownsName?.(name));
}

/** A folder in which the only "student" is an LMS's unopened zip stands for that zip. */
async function loneDownload({ students }: Found, path: string, wanted: WantedFile[]): Promise<Download | undefined> {
  const [only, ...others] = students;
  if (!only || others.length > 0 || only.source === only.id) return undefined;
  const download = await openDownload(join(path, only.source), { wanted }).catch((error) => {
    if (!(error instanceof DiagnosticError)) throw error;
  });
  if (download && download.system !== folder.id) return download;
  await download?.close();
  return undefined;
}

async function listDownload(
  { path: name }: UploadEntry,
  bytes: Bytes,
  clones: ZippedClones,
  notes: string[],
): Promise<Item[]> {
  const format = formatOf(bytes);
  if (format !== 'zip') {
    throw new DiagnosticError({
      message: `${shown(name)} is not a zip${format === 'unknown' ? '' : `: its content is ${format}`}.`,
      fix: 'Give the zip from the LMS, or a folder with a folder or zip for each student. For one submission, use `gradecase check`.',
    });
  }
  const { listZip } = await import('../../intake/zip.ts');
  const archiveMeter = new ArchiveMeter(downloadLimits, '');
  const listing = new Listing((part) => part !== '.git' && isDownloadClutter(part));
  archiveMeter.checkSize(name, bytes.size);
  await listZip(name, bytes, archiveMeter, listing, downloadAgain);
  notes.push(...listing.escaping.map((entry) => `${shown(entry)} leads out of the download, and was left out.`));
  const folders = listing.folders.filter((path) => !path.split('/').includes('.git'));
  return itemsInZip(clones.take(listing.entries), folders, clones);
}

/** Looks inside an enclosing folder too, which Gradescope makes, and so does zipping an unpacked download again. */
async function readLms(items: Item[], wanted: WantedFile[], depth = 0): Promise<Recognised | undefined> {
  for (const lms of systems) {
    const found = await lms.read(items, wanted);
    if (found) return { ...found, lms };
  }
  const [only, ...others] = items.filter((item) => item.kind === 'folder');
  if (!only || others.length > 0 || depth === 2) return undefined;
  // If it cannot be listed, it is reported as one student's, when that is read.
  const inner = await readLms(await only.items().catch(() => []), wanted, depth + 1);
  const beside = items.filter(isFile);
  // Beside other students' zips, it is one student's folder, whatever the names in it.
  if (!inner || inner.mayBeChance || readFolders(beside).students.length > 1) return undefined;
  return { ...inner, strays: [...beside, ...inner.strays] };
}

async function readPlain(items: Item[], wanted: WantedFile[], isZipped: boolean): Promise<Found> {
  const found = readFolders(items);
  const only = found.students.length === 1 ? items.find((item) => item.kind === 'folder') : undefined;
  if (!isZipped || !only || !(await holdsClass(only, wanted))) return found;
  const inner = await readPlain(await only.items(), wanted, isZipped);
  return { ...inner, strays: [...found.strays, ...inner.strays] };
}
