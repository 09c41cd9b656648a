import { posix } from 'node:path';
import type { WantedFile } from '../model/assignment.ts';
import { isGlob } from '../yaml/globs.ts';
import { hasNearName, hasWantedName, nameOf, withoutCopyMark } from './names.ts';
import type { UploadEntry } from './upload.ts';

/** The entries that could fill one path in the build tree. They must be alike, and the first is taken. */
export interface Claim {
  file: WantedFile;
  path: string;
  entries: UploadEntry[];
  /** Entries that would have done, had there been no better one. */
  passedOver: UploadEntry[];
  isRenamed: boolean;
}

/** Finds each wanted file whose path is no glob. `archiveStem` is the name of their archive, without its ending. */
export function namedClaims(wanted: WantedFile[], entries: UploadEntry[], archiveStem?: string): Claim[] {
  const named = wanted.filter(({ path }) => !isGlob(path));
  const isPlain = ({ match }: WantedFile): boolean => match === undefined || !isGlob(match);
  const claims: Claim[] = [];
  // Plain names choose first, so that a pattern does not take their files.
  for (const file of [...named.filter(isPlain), ...named.filter((each) => !isPlain(each))]) {
    const rivals = named.filter((other) => other !== file && isPlain(other));
    const spoken = new Set(isPlain(file) ? [] : claims.filter((each) => isPlain(each.file)).flatMap(entriesOf));
    const near = entries.filter(
      (entry) =>
        hasNearName(file, entry.path) && !spoken.has(entry) && !rivals.some((r) => outbids(r, file, entry.path)),
    );
    const exact = near.filter(({ path }) => hasWantedName(file, path));
    const best = exact.length === 0 ? near : isPlain(file) ? exact : plainlyMeant(file, exact, archiveStem);
    if (best.length === 0) continue;
    claims.push({
      file,
      path: file.path,
      entries: best.toSorted(
        (a, b) => sharedEnd(file.path, b.path) - sharedEnd(file.path, a.path) || depth(a) - depth(b),
      ),
      passedOver: without(near, best),
      isRenamed: exact.length === 0,
    });
  }
  return claims;
}

export function entriesOf({ entries, passedOver }: Claim): UploadEntry[] {
  return [...entries, ...passedOver];
}

export function without(entries: UploadEntry[], others: UploadEntry[]): UploadEntry[] {
  const excluded = new Set(others);
  return entries.filter((entry) => !excluded.has(entry));
}

/** Where two wanted files have one name (`a/__init__.py`, `b/__init__.py`), the folders tell them apart. */
function outbids(rival: WantedFile, file: WantedFile, path: string): boolean {
  if (!hasNearName(rival, path)) return false;
  const [theirs, ours] = [hasWantedName(rival, path), hasWantedName(file, path)];
  if (theirs !== ours) return theirs;
  if (ours && file.match !== undefined) return isGlob(file.match);
  const fit = ({ path: wanted }: WantedFile): number => {
    const shared = sharedEnd(posix.dirname(wanted), posix.dirname(path));
    return wanted.includes('/') ? shared : 0.5;
  };
  return fit(rival) > fit(file);
}

/** Among several that a pattern matches: the one with the wanted path's name, or the archive's; else the originals. */
function plainlyMeant(file: WantedFile, found: UploadEntry[], archiveStem?: string): UploadEntry[] {
  const names = new Set(found.map(({ path }) => nameOf(path)));
  const tests = [
    (name: string) => name === nameOf(file.path),
    (name: string) => posix.parse(name).name === archiveStem,
    (name: string) => withoutCopyMark(name) === name || !names.has(withoutCopyMark(name)),
  ];
  return tests.map((test) => found.filter(({ path }) => test(nameOf(path)))).find(({ length }) => length > 0) ?? found;
}

/** How many of their last parts two paths share. */
function sharedEnd(a: string, b: string): number {
  const [first, second] = [a.split('/').reverse(), b.split('/').reverse()];
  const differs = first.findIndex((part, index) => part !== second[index]);
  return differs < 0 ? first.length : differs;
}

function depth({ path }: UploadEntry): number {
  return path.split('/').length;
}
