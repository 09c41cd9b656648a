import { posix } from 'node:path';
import picomatch from 'picomatch';
import { languageOf, languages } from '../languages/languages.ts';
import type { WantedFile } from '../model/assignment.ts';
import type { Claim } from './claims.ts';
import type { UploadEntry } from './upload.ts';

export interface GlobMatches {
  file: WantedFile;
  found: UploadEntry[];
  /** What any wanted file matches. */
  everything: UploadEntry[];
  named: Claim[];
  read(entry: UploadEntry): Promise<string>;
}

/** Gives the folder in the build tree for each file that a glob takes. */
export async function globFolders(matches: GlobMatches): Promise<(entry: UploadEntry) => string> {
  const { file, found, everything, named } = matches;
  const { base, glob } = picomatch.scan(file.path);
  const isDeep = glob.includes('/') || glob === '**';
  const packages = await declaredFolders(matches, isDeep);
  const anchors = named.flatMap(rootOf).sort((a, b) => b.length - a.length);
  const holders = new Set(found.map(folderOf));
  const shared = sharedRoot(everything);

  const rootFor = (folder: string): string => {
    const own = base ? `/${folder}`.indexOf(`/${base}/`) : -1;
    if (own >= 0) return folder.slice(0, own + base.length + 1);
    const anchor = anchors.find((each) => folder.startsWith(each));
    if (anchor !== undefined) return anchor;
    if (isDeep && folder.startsWith(shared)) return shared;
    return ancestorsOf(folder).find((each) => holders.has(each)) ?? folder;
  };
  return (entry) => {
    const folder = folderOf(entry);
    const keepsFolders = isDeep || languageOf(entry.path)?.keepsFolders?.(entry.path);
    return posix.join(base, packages.get(entry) ?? (keepsFolders ? folder.slice(rootFor(folder).length) : ''));
  };
}

/** In some languages each file says where it belongs, whatever folders the student's editor made. */
async function declaredFolders(
  { found, named, read }: GlobMatches,
  isDeep: boolean,
): Promise<Map<UploadEntry, string>> {
  const packages = new Map<UploadEntry, string>();
  for (const entry of found) {
    const folderOf = languageOf(entry.path)?.folderOf;
    if (folderOf) packages.set(entry, folderOf(await read(entry)));
  }
  // A compiler that is given a glob finds packages from a file at the top. With none there, it would be given nothing.
  const hasTop = [...packages.values()].includes('') || named.some(({ path }) => languageOf(path)?.folderOf);
  const hasTwins =
    new Set([...packages.keys()].map(({ path }) => posix.basename(path))).size <
    new Set([...packages].map(([{ path }, folder]) => `${folder}/${posix.basename(path)}`)).size;
  return isDeep || hasTop || hasTwins ? packages : new Map([...packages.keys()].map((entry) => [entry, '']));
}

/** The folder of the upload that stands for the top of the build tree, to judge by a source found by name. */
function rootOf({ path, entries: [entry] }: Claim): string[] {
  if (!entry || !languageOf(path)) return [];
  const [folder, declared] = [folderOf(entry), folderOf({ path })];
  return `/${folder}`.endsWith(`/${declared}`) ? [folder.slice(0, folder.length - declared.length)] : [];
}

/** The deepest folder that holds them all, and is not itself a package. */
function sharedRoot(entries: UploadEntry[]): string {
  const paths = new Set(entries.map(({ path }) => path));
  const holdsAll = (folder: string): boolean =>
    (folder === '' || !languages.some(({ packageFile }) => packageFile && paths.has(folder + packageFile))) &&
    entries.every(({ path }) => path.startsWith(folder));
  return ancestorsOf(entries[0] ? folderOf(entries[0]) : '').findLast(holdsAll) ?? '';
}

/** With its closing slash; the top is ''. */
function folderOf({ path }: { path: string }): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** From the top down to the folder itself. */
function ancestorsOf(folder: string): string[] {
  return ['', ...[...folder.matchAll(/\//g)].map(({ index }) => folder.slice(0, index + 1))];
}
