import { posix } from 'node:path';
import picomatch from 'picomatch';
import { languageOf } from '../languages/languages.ts';
import type { WantedFile } from '../model/assignment.ts';
import { isGlob } from '../yaml/globs.ts';
import { type Claim, entriesOf, without } from './claims.ts';
import { globFolders } from './glob-folders.ts';
import { hasNearName, hasWantedName, mendedNames, nameOf, withoutCopyMark } from './names.ts';
import type { UploadEntry } from './upload.ts';

/** Finds the files for each wanted glob, among those that no name has claimed. */
export async function globClaims(
  wanted: WantedFile[],
  entries: UploadEntry[],
  named: Claim[],
  read: (entry: UploadEntry) => Promise<string>,
): Promise<Claim[]> {
  const globs = wanted.filter(({ path }) => isGlob(path));
  const free = without(entries, named.flatMap(entriesOf));
  const claims = new Map(named.map((claim) => [claim.path, claim]));
  for (const file of globs) {
    const hasAny = named.some((claim) => hasWantedName(file, claim.path));
    const found = matchesOf(file, globs, free, hasAny);
    const folderOf = await globFolders({ file, found, named, read, everything: entries.filter(isMatchedBy(wanted)) });
    const placed = found.map((entry) => {
      const name = nameFor(file, entry);
      return { entry, path: posix.join(folderOf(entry), name), isRenamed: name !== nameOf(entry.path) };
    });
    for (const { entry, path, isRenamed } of placed.sort((a, b) => Number(a.isRenamed) - Number(b.isRenamed))) {
      const claim = claims.get(path) ?? { file, path, entries: [], passedOver: [], isRenamed };
      claims.set(path, claim);
      // Two globs may both match it.
      if (claim.file !== file && entriesOf(claim).includes(entry)) continue;
      (isRenamed && !claim.isRenamed ? claim.passedOver : claim.entries).push(entry);
    }
  }
  return [...claims.values()].slice(named.length);
}

function isMatchedBy(wanted: WantedFile[]): (entry: UploadEntry) => boolean {
  return ({ path }) => wanted.some((file) => hasWantedName(file, path));
}

function matchesOf(file: WantedFile, globs: WantedFile[], free: UploadEntry[], hasAny: boolean): UploadEntry[] {
  const exact = free.filter(isMatchedBy([file]));
  // Beside real sources, old.cpp.txt was put out of the way on purpose.
  const found =
    exact.length > 0 || hasAny
      ? exact
      : free.filter((entry) => hasNearName(file, entry.path) && !isMatchedBy(globs)(entry));
  const inOwnFolder = found.filter((entry) => liesInFolderOf(file, entry));
  if (inOwnFolder.length > 0) return inOwnFolder;
  return found.filter((entry) => !globs.some((other) => liesInFolderOf(other, entry) && isMatchedBy([other])(entry)));
}

/** Whether it lies in the folder that the glob names, as `pieces/*.cpp` does. */
function liesInFolderOf(file: WantedFile, { path }: UploadEntry): boolean {
  const { base } = picomatch.scan(file.path);
  return base !== '' && `/${path}`.includes(`/${base}/`);
}

function nameFor(file: WantedFile, { path }: UploadEntry): string {
  const own = nameOf(path);
  const fits = (name: string): boolean => hasWantedName(file, posix.join(posix.dirname(path), name));
  const spellings = mendedNames(own).flatMap((name) => [name, name.replace(/\.\w+$/, (end) => end.toLowerCase())]);
  const name = spellings.find(fits) ?? own;
  // Figure (1).png and Figure (2).png are two files, but no source is meant to be named so.
  const unmarked = withoutCopyMark(name);
  return languageOf(name) && /\(|copy/i.test(name) && fits(unmarked) ? unmarked : name;
}
