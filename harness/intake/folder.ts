import { constants } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isClutter, type UploadEntry } from './upload.ts';

/** Lists a folder's files. Links are not followed, and devices and pipes are not opened. */
export async function listFolder(root: string, within = ''): Promise<UploadEntry[]> {
  const entries: UploadEntry[] = [];
  for (const child of await readdir(join(root, within), { withFileTypes: true })) {
    if (isClutter(child.name)) continue;
    const path = within ? `${within}/${child.name}` : child.name;
    if (child.isDirectory()) {
      entries.push(...(await listFolder(root, path)));
    } else if (child.isFile() || child.isSymbolicLink()) {
      const file = join(root, path);
      // A name that is not UTF-8 cannot be opened by its decoded form, and is no wanted file's name either.
      const size = (await lstat(file).catch(() => undefined))?.size ?? 0;
      const read = (): Promise<Uint8Array> => readFile(file, { flag: constants.O_RDONLY | constants.O_NOFOLLOW });
      entries.push({ path, size, isLink: child.isSymbolicLink(), read });
    }
  }
  return entries.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The names of a class's submission folders. Staff may have linked them in. */
export async function listSubfolders(root: string): Promise<string[]> {
  const children = await readdir(root, { withFileTypes: true });
  return children
    .filter((child) => (child.isDirectory() || child.isSymbolicLink()) && !isClutter(child.name))
    .map(({ name }) => name)
    .sort();
}
