import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { execa } from 'execa';
import type { RunRequest, WorkFile } from '../runner.ts';

export function layFiles(folder: string, files: Record<string, WorkFile>): void {
  for (const [path, { content, executable }] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: executable ? 0o700 : 0o600 });
  }
}

export function bytesIn(folders: string[]): number {
  return folders.flatMap((folder) => regularFiles(folder)).reduce((total, { size }) => total + size, 0);
}

export function collectFiles(folder: string, wanted: RunRequest['collect'], room: number): Record<string, WorkFile> {
  if (!wanted) return {};
  const names = wanted === 'all' ? undefined : new Set(wanted.map((path) => posix.normalize(path)));
  const collected: [string, WorkFile][] = [];
  let left = room;
  for (const { path, size, mode } of regularFiles(folder)) {
    if ((names && !names.has(path)) || size > left) continue;
    left -= size;
    if (!(mode & 0o400)) chmodSync(join(folder, path), 0o600);
    collected.push([path, { executable: (mode & 0o100) !== 0, content: readFileSync(join(folder, path)) }]);
  }
  return Object.fromEntries(collected.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export async function wipeFolders(folders: string[]): Promise<void> {
  try {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  } catch {
    // Unlike Node, these cope with locked folders and with trees deeper than the longest path.
    await execa('/bin/sh', ['-c', 'chmod -R u+rwx "$@"; rm -rf "$@"', 'sh', ...folders]);
  }
}

function regularFiles(root: string, path = ''): { path: string; size: number; mode: number }[] {
  try {
    const about = lstatSync(join(root, path));
    if (!about.isDirectory()) return about.isFile() ? [{ path, size: about.size, mode: about.mode }] : [];
    if ((about.mode & 0o500) !== 0o500) chmodSync(join(root, path), about.mode | 0o500);
    return readdirSync(join(root, path)).flatMap((name) => regularFiles(root, posix.join(path, name)));
  } catch {
    // The program has just removed it, or nested it beyond the reach of a path.
    return [];
  }
}
