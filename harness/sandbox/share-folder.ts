import {
  chmodSync,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';

/** Makes what `source` holds readable by every user, in place or at `target`, whatever umask it was written under. */
export function shareFolder(source: string, target = source): void {
  try {
    share(source, target);
  } catch (error) {
    // Whoever fills the folder renames and removes things meanwhile.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

function share(source: string, target: string): void {
  const about = lstatSync(source);
  // pnpm's node_modules is made of links.
  if (about.isSymbolicLink() && !lstatSync(target, { throwIfNoEntry: false }))
    symlinkSync(readlinkSync(source), target);
  if (!about.isDirectory() && !about.isFile()) return;
  if (target !== source && about.isDirectory()) mkdirSync(target, { recursive: true });
  if (target !== source && about.isFile()) {
    const copy = lstatSync(target, { throwIfNoEntry: false });
    const isLinked = copy?.ino === about.ino && copy.dev === about.dev;
    const isCopied = copy?.nlink === 1 && copy.size === about.size && copy.mtimeMs > about.ctimeMs;
    if (!isLinked && !isCopied) linkOrCopy(source, target);
  }
  const { mode } = lstatSync(target);
  const needed = mode & 0o100 ? 0o055 : 0o044;
  if ((mode & needed) !== needed) chmodSync(target, mode | needed);
  if (about.isDirectory()) for (const name of readdirSync(source)) shareFolder(join(source, name), join(target, name));
}

function linkOrCopy(source: string, target: string): void {
  const draft = `${target}.arriving`;
  rmSync(draft, { force: true });
  try {
    linkSync(source, draft);
  } catch {
    copyFileSync(source, draft);
  }
  renameSync(draft, target);
}
