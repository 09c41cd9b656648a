import { draw } from '../text/draw.ts';
import { list } from '../text/words.ts';

/** One file of an upload, not yet read. */
export interface UploadEntry {
  /** Within the upload, with forward slashes. */
  path: string;
  size: number;
  /** A link is listed so that it can be named, and is never followed. */
  isLink?: boolean;
  /** The name that an LMS gave it, where `path` has the student's own again. */
  storedAs?: string;
  /** Where it is on disk, if it is. */
  file?: Buffer;
  read(): Promise<Uint8Array>;
  /** The content piece by piece, for what may be too large to hold. */
  stream?(): AsyncIterable<Uint8Array>;
}

/** Why an upload cannot be read, in words for whoever made it. */
export class Refusal extends Error {
  override name = 'Refusal';
}

const clutter = new Set([
  ...['__MACOSX', 'Thumbs.db', 'desktop.ini'],
  ...['node_modules', '__pycache__', 'site-packages', 'CMakeFiles'],
]);

/** What operating systems, editors and tools leave in a folder. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || clutter.has(name);
}

/** A student's path, safe to put in a sentence. */
export function shown(path: string): string {
  return draw(path, 400);
}

/** "a, b, c and 4 more". */
export function some(paths: string[], most = 3): string {
  const items = paths.slice(0, most).map(shown);
  if (paths.length > most) items.push(`${paths.length - most} more`);
  return list(items);
}

export function byPath(a: UploadEntry, b: UploadEntry): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}

export async function* chunksOf(entry: UploadEntry): AsyncIterable<Uint8Array> {
  yield* entry.stream?.() ?? [await entry.read()];
}
