import { isArchiveName } from '../../intake/formats.ts';
import type { UploadEntry } from '../../intake/upload.ts';
import type { Attempt, Entrant } from '../../model/download.ts';
import type { Item } from './items.ts';

/** What the reader for one system makes of a download. */
export interface Found {
  students: FoundStudent[];
  /** What belongs to nobody. */
  strays: Item[];
  notes: string[];
  /** One student's own files might be named so. */
  mayBeChance?: boolean;
}

/** Its id is as the download has it, and may yet be unsafe or taken. */
export interface FoundStudent extends Omit<Entrant, 'attempts'> {
  /** Where the id came from, for the message if it collides with another. */
  source: string;
  attempts: FoundAttempt[];
}

export interface FoundAttempt extends Omit<Attempt, 'read'> {
  entries(): Promise<UploadEntry[]>;
  /** What an archive was probably called before the LMS renamed it. */
  likelyName?(name: string): string;
}

/** One oddly named file must not turn a folder of students' folders into an LMS's download. */
export function outnumbers(recognised: number, strays: Item[]): boolean {
  const rivals = strays.filter(({ kind, name }) => kind === 'folder' || isArchiveName(name));
  return recognised > 0 && recognised >= rivals.length;
}
