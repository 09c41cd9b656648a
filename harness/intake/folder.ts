import { isUtf8 } from 'node:buffer';
import { constants, createReadStream } from 'node:fs';
import { lstat, open, readdir, readFile } from 'node:fs/promises';
import { byPath, isClutter, type UploadEntry } from './upload.ts';

const withoutFollowing = constants.O_RDONLY | constants.O_NOFOLLOW;

/** Something in a folder. Its place is kept as bytes, since a name that is not UTF-8 cannot be opened as text. */
export interface Child {
  name: string;
  file: Buffer;
  kind: 'folder' | 'file' | 'link';
}

/** Lists a folder's files. Links are not followed, and devices and pipes are not opened. */
export async function listFolder(root: string | Buffer, within = ''): Promise<UploadEntry[]> {
  const entries: UploadEntry[] = [];
  const visit = async (folder: string | Buffer, prefix: string): Promise<void> => {
    for (const { name, file, kind } of await childrenOf(folder)) {
      if (isClutter(name)) continue;
      if (kind === 'folder') await visit(file, `${prefix}${name}/`);
      else entries.push(await fileEntry(file, prefix + name));
    }
  };
  await visit(within ? `${root}/${within}` : root, within && `${within}/`);
  return entries.sort(byPath);
}

export async function childrenOf(folder: string | Buffer): Promise<Child[]> {
  // Latin-1 gives one character for each byte.
  const children = await readdir(folder, { withFileTypes: true, encoding: 'latin1' });
  return children
    .filter((child) => child.isDirectory() || child.isFile() || child.isSymbolicLink())
    .map((child) => {
      const raw = Buffer.from(child.name, 'latin1');
      return {
        name: isUtf8(raw) ? raw.toString() : child.name,
        file: Buffer.concat([Buffer.from(folder), Buffer.from('/'), raw]),
        kind: child.isDirectory() ? 'folder' : child.isFile() ? 'file' : 'link',
      };
    });
}

export async function fileEntry(file: Buffer, path: string): Promise<UploadEntry> {
  const stats = await lstat(file);
  return {
    path,
    file,
    size: stats.size,
    isLink: stats.isSymbolicLink(),
    read: () => readFile(file, { flag: withoutFollowing }),
    async *stream() {
      yield* createReadStream('', { fd: await open(file, withoutFollowing) });
    },
  };
}
