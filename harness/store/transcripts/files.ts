import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DiagnosticError } from '../../model/diagnostic.ts';
import { decodeText, type Text } from '../../model/text.ts';
import { signature } from './format.ts';

// Paths are relative to the course.

export function transcriptFolder(name: string): string {
  return `cases/${name}/transcripts`;
}

export function indexPath(name: string): string {
  return `${transcriptFolder(name)}/recorded.json`;
}

/** Characters that some file system refuses are written as in a URL. */
export function transcriptPath(name: string, caseId: string): string {
  const encode = (character: string) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `${transcriptFolder(name)}/${caseId.replace(/[%<>:"\\|?*\p{Cc}]|(?<=^|\/)\./gu, encode)}.txt`;
}

/** Undefined when there is no such file. It is synchronous because that is much quicker for many small files. */
export function readCourseFile(course: string, file: string): Text | undefined {
  try {
    return decodeText(readFileSync(join(course, file)));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw refusal(file, 'read', error);
  }
}

/** The text of each transcript on disk, by case id. Other files in the folder are not ours to touch. */
export function readStoredTranscripts(course: string, name: string): Map<string, Text> {
  const folder = join(course, transcriptFolder(name));
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const decode = (_escape: string, hex: string) => String.fromCharCode(Number.parseInt(hex, 16));
  const stored = new Map<string, Text>();
  for (const path of paths.filter((path) => path.endsWith('.txt')).sort()) {
    const caseId = path
      .slice(0, -'.txt'.length)
      .replaceAll('\\', '/')
      .replace(/%([\da-f]{2})/g, decode);
    const text = readCourseFile(course, transcriptPath(name, caseId));
    if (text?.split('\n', 1)[0]?.includes(signature)) stored.set(caseId, text);
  }
  return stored;
}

export async function writeCourseFile(course: string, file: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    await mkdir(dirname(join(course, file)), { recursive: true });
    // A transcript lost in a power cut is noticed by its digest, and can be recorded again.
    await writeAtomically(join(course, file), text, { fsync: false });
  } catch (error) {
    throw refusal(file, 'written', error);
  }
}

/** Its folder goes too, if that leaves it empty. */
export async function removeCourseFile(course: string, file: string): Promise<void> {
  await rm(join(course, file), { force: true }).catch((error) => {
    throw refusal(file, 'removed', error);
  });
  await rmdir(dirname(join(course, file))).catch(() => {});
}

function refusal(file: string, verb: string, error: unknown): DiagnosticError {
  return new DiagnosticError({
    place: { file },
    message: `This file cannot be ${verb} (${(error as NodeJS.ErrnoException).code ?? error}).`,
    fix: 'Check that it is an ordinary file, that you have permission, and that the disk has room.',
  });
}
