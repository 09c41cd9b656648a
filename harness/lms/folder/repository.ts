import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isClutter, type UploadEntry } from '../../intake/upload.ts';
import type { Moment } from '../../model/policy.ts';
import { askGit, type ObjectStore } from '../../sandbox/git.ts';

export interface Repository {
  /** The checked-out branch's own commits, without those of branches that were merged in. Oldest first. */
  commits: { id: string; at: Moment }[];
  /** Older commits were not cloned. */
  isShallow: boolean;
  /** The whole id of a commit on any branch. */
  find(start: string): Promise<string | undefined>;
  entries(commit: string): Promise<UploadEntry[]>;
}

/** The last second of the year 9999. A commit's author can write any number. */
const latestSecond = 253_402_300_799;

/** Undefined for a folder that is no clone, or has no commit. */
export async function openRepository(folder: string): Promise<Repository | undefined> {
  const git = join(folder, '.git');
  const kind = await lstat(git).catch(() => undefined);
  if (!kind) return undefined;
  if (!kind.isDirectory()) throw new Error('Its .git points to another folder. Clone the repository again.');
  await confirmSelfContained(git);
  const head = await headOf(git);
  if (!head) return undefined;
  const shallow = await textIn(git, 'shallow');
  const store: ObjectStore = { objects: join(git, 'objects'), format: head.length === 64 ? 'sha256' : 'sha1', shallow };
  const ask = async (...args: string[]): Promise<string> => `${await askGit(store, args)}`;
  const lines = (await ask('rev-list', '--first-parent', '--timestamp', head)).trim().split('\n');
  const commits = lines.reverse().map((line) => {
    const [seconds, id = ''] = line.split(' ');
    return { id, at: new Date(Math.min(Number(seconds), latestSecond) * 1000).toISOString().replace('.000', '') };
  });
  return {
    commits,
    isShallow: shallow.includes(commits[0]?.id ?? head),
    find: (start) =>
      ask('rev-parse', '--verify', `${start}^{commit}`).then(
        (id) => id.trim(),
        () => undefined,
      ),
    entries: async (commit) =>
      (await ask('ls-tree', '-rlz', commit)).split('\0').flatMap((line) => {
        const [, mode, id = '', size, path] = /^(\d+) blob (\w+) +(\w+)\t(.*)$/s.exec(line) ?? [];
        if (!path || path.split('/').some((name) => !name || isClutter(name))) return [];
        return {
          path,
          size: Number(size) || 0,
          isLink: mode === '120000',
          read: () => askGit(store, ['cat-file', 'blob', id]),
        };
      }),
  };
}

/** A .git that a student made could otherwise lead to a classmate's. */
async function confirmSelfContained(git: string): Promise<void> {
  const visit = async (folder: string): Promise<void> => {
    for (const child of await readdir(folder, { withFileTypes: true })) {
      if (folder === git && !['HEAD', 'objects', 'refs', 'packed-refs', 'shallow'].includes(child.name)) continue;
      const path = join(folder, child.name);
      if (child.isDirectory()) await visit(path);
      else if (!child.isFile() || path === join(git, 'objects/info/alternates')) {
        throw new Error(
          'Its .git borrows from another folder. Clone the repository again, without --shared or --reference.',
        );
      }
    }
  };
  await visit(git);
}

async function headOf(git: string): Promise<string | undefined> {
  const head = (await textIn(git, 'HEAD')).trim();
  if (!head) return undefined;
  const branch = /^ref: (refs\/(?!.*\.\.).+)$/.exec(head)?.[1];
  if (branch === 'refs/heads/.invalid')
    throw new Error('It keeps its branches in a reftable. Clone it again with --ref-format=files.');
  const packed = (await textIn(git, 'packed-refs')).split('\n').find((line) => line.endsWith(` ${branch}`));
  const id = branch ? (await textIn(git, branch)).trim() || packed?.split(' ')[0] : head;
  if (id === undefined || /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(id)) return id;
  throw new Error('Its .git is damaged. Clone the repository again.');
}

function textIn(git: string, name: string): Promise<string> {
  return readFile(join(git, name), 'utf8').catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    return '';
  });
}
