import { lstat, realpath, stat } from 'node:fs/promises';
import { type Child, childrenOf, fileEntry, listFolder } from '../../intake/folder.ts';
import type { UploadEntry } from '../../intake/upload.ts';
import { grouped } from '../../model/grouped.ts';
import type { ZippedClones } from './zipped-clones.ts';

/** A file or a folder of a download, the same whether that is a zip or has been unpacked. */
export type Item = FileItem | FolderItem;

export interface FileItem {
  kind: 'file';
  name: string;
  entry: UploadEntry;
}

export interface FolderItem {
  kind: 'folder';
  name: string;
  /** Where it has a .git: gives a folder on disk that holds it. */
  clone?(): Promise<string>;
  items(): Promise<Item[]>;
  /** Every file below it, by its path from this folder. */
  entries(): Promise<UploadEntry[]>;
}

/** `skip` holds absolute paths. */
type LeftOut = { isClutter(name: string): boolean; skip: string[] };

export function isFile(item: Item): item is FileItem {
  return item.kind === 'file';
}

export async function entriesIn(item: Item): Promise<UploadEntry[]> {
  return isFile(item) ? [{ ...item.entry, path: item.name }] : item.entries();
}

/** Staff may have linked submissions in at the top. A link further down may be a student's, and is never followed. */
export async function itemsOnDisk(folder: string | Buffer, leftOut: LeftOut, isTop = true): Promise<Item[]> {
  const items: Item[] = [];
  for (const child of await childrenOf(folder)) {
    if (leftOut.isClutter(child.name) || (await isSkipped(child, leftOut))) continue;
    const { name, file, kind } = isTop && child.kind === 'link' ? await followed(child) : child;
    items.push(
      kind === 'folder'
        ? {
            kind,
            name,
            clone: (await lstat(`${file}/.git`).catch(() => undefined)) && (async () => `${file}`),
            items: () => itemsOnDisk(file, leftOut, false),
            entries: () => listFolder(file),
          }
        : { kind: 'file', name, entry: await fileEntry(file, name) },
    );
  }
  return items.sort(byName);
}

/** `folders` are those that the zip lists, so that an empty one is still somebody's. */
export function itemsInZip(entries: UploadEntry[], folders: string[], clones: ZippedClones, prefix = ''): Item[] {
  const nameIn = (path: string): string => path.slice(prefix.length).split('/', 1)[0] as string;
  const isHere = ({ path }: UploadEntry): boolean => !path.includes('/', prefix.length);
  const items = entries.filter(isHere).map((entry): Item => ({ kind: 'file', name: nameIn(entry.path), entry }));
  const deeper = entries.filter((entry) => !isHere(entry));
  const inner = folders.filter((path) => path.length > prefix.length);
  const [entriesUnder, foldersUnder] = [grouped(deeper, ({ path }) => nameIn(path)), grouped(inner, nameIn)];
  for (const name of new Set([...entriesUnder.keys(), ...foldersUnder.keys()])) {
    const [own, within] = [entriesUnder.get(name) ?? [], `${prefix}${name}/`];
    items.push({
      kind: 'folder',
      name,
      items: async () => itemsInZip(own, foldersUnder.get(name) ?? [], clones, within),
      clone: clones.at(within),
      entries: async () => own.map((entry) => ({ ...entry, path: entry.path.slice(within.length) })),
    });
  }
  return items.sort(byName);
}

/** A broken link stays a folder, so that its student is reported as unreadable rather than forgotten. */
async function followed(link: Child): Promise<Child> {
  const target = await stat(link.file).catch(() => undefined);
  if (target?.isFile()) return { ...link, kind: 'file', file: await realpath(link.file, 'buffer') };
  return { ...link, kind: 'folder' };
}

/** So is a folder that holds only the way to a skipped one, as reports/ does for reports/<assignment>. */
async function isSkipped({ file, kind }: Child, leftOut: LeftOut): Promise<boolean> {
  const path = file.toString();
  if (leftOut.skip.includes(path)) return true;
  if (kind !== 'folder' || !leftOut.skip.some((each) => each.startsWith(`${path}/`))) return false;
  return (await itemsOnDisk(file, leftOut, false)).length === 0;
}

function byName(a: Item, b: Item): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
