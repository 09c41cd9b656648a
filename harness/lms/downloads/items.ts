import { realpath, stat } from 'node:fs/promises';
import { type Child, childrenOf, fileEntry, listFolder } from '../../intake/folder.ts';
import type { UploadEntry } from '../../intake/upload.ts';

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
  items(): Promise<Item[]>;
  /** Every file below it, by its path from this folder. */
  entries(): Promise<UploadEntry[]>;
}

export function isFile(item: Item): item is FileItem {
  return item.kind === 'file';
}

export async function entriesIn(item: Item): Promise<UploadEntry[]> {
  return isFile(item) ? [{ ...item.entry, path: item.name }] : item.entries();
}

/** Staff may have linked submissions in at the top. A link further down may be a student's, and is never followed. */
export async function itemsOnDisk(
  folder: string | Buffer,
  isLeftOut: (name: string) => boolean,
  skip: string[],
  isTop = true,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const child of await childrenOf(folder)) {
    if (isLeftOut(child.name) || (await isSkipped(child, isLeftOut, skip))) continue;
    const { name, file, kind } = isTop && child.kind === 'link' ? await followed(child) : child;
    items.push(
      kind === 'folder'
        ? { kind, name, items: () => itemsOnDisk(file, isLeftOut, skip, false), entries: () => listFolder(file) }
        : { kind: 'file', name, entry: await fileEntry(file, name) },
    );
  }
  return items.sort(byName);
}

/** `folders` are those that the zip lists, so that an empty one is still somebody's. */
export function itemsInZip(entries: UploadEntry[], folders: string[], prefix = ''): Item[] {
  const items: Item[] = [];
  const children = new Map<string, { entries: UploadEntry[]; folders: string[] }>();
  const nameIn = (path: string): string => path.slice(prefix.length).split('/', 1)[0] as string;
  const childFor = (name: string): { entries: UploadEntry[]; folders: string[] } => {
    const child = children.get(name) ?? { entries: [], folders: [] };
    children.set(name, child);
    return child;
  };
  for (const entry of entries) {
    const name = nameIn(entry.path);
    if (entry.path === prefix + name) items.push({ kind: 'file', name, entry });
    else childFor(name).entries.push(entry);
  }
  for (const path of folders) if (path.length > prefix.length) childFor(nameIn(path)).folders.push(path);
  for (const [name, child] of children) {
    const within = `${prefix}${name}/`;
    items.push({
      kind: 'folder',
      name,
      items: async () => itemsInZip(child.entries, child.folders, within),
      entries: async () => child.entries.map((entry) => ({ ...entry, path: entry.path.slice(within.length) })),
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
async function isSkipped(
  { file, kind }: Child,
  isLeftOut: (name: string) => boolean,
  skip: string[],
): Promise<boolean> {
  const path = file.toString();
  if (skip.includes(path)) return true;
  if (kind !== 'folder' || !skip.some((each) => each.startsWith(`${path}/`))) return false;
  return (await itemsOnDisk(file, isLeftOut, skip, false)).length === 0;
}

function byName(a: Item, b: Item): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
