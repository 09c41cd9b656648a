import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const day = 24 * 60 * 60 * 1000;
const live = new Set<string>();
process.once('exit', () => {
  for (const folder of live) removeRunnerFolder(folder);
});

/** A temporary folder for one runner's sandboxes. Its `bin/` holds silent stand-ins for screen commands. */
export function makeRunnerFolder(parent: string): string {
  removeAbandoned(parent);
  // The lengths of paths in a program's environment decide where its stack lies.
  const folder = realpathSync(mkdtempSync(join(parent, `gradecase-run-${String(process.pid).padStart(7, '0')}-`)));
  live.add(folder);
  for (const name of ['clear', 'cls', 'pause']) writeExecutable(join(folder, 'bin', name), '#!/bin/sh\n');
  makeOpenFolder(join(folder, 'shared'));
  return folder;
}

export function removeRunnerFolder(folder: string): void {
  live.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // A later runner will try again. Litter is no reason to lose a result.
  }
}

/** Synchronous, because a process started while the file was open would keep it from being run ("text file busy"). */
export function writeExecutable(path: string, content: Uint8Array | string): void {
  makeOpenFolder(dirname(path));
  rmSync(path, { force: true });
  writeFileSync(path, content);
  chmodSync(path, 0o555);
}

/** Readable by the user that programs run as, whatever our umask. */
export function makeOpenFolder(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  makeOpenFolder(dirname(path));
  mkdirSync(path);
  chmodSync(path, 0o755);
}

/** What a killed gradecase left. The age guards a live one whose pid belongs to another container. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent)) {
    const pid = /^gradecase-run-(\d+)-/.exec(name)?.[1];
    const about = pid ? lstatSync(join(parent, name), { throwIfNoEntry: false }) : undefined;
    if (!about?.isDirectory() || about.uid !== process.getuid?.() || Date.now() - about.mtimeMs < day) continue;
    try {
      process.kill(Number(pid), 0);
    } catch {
      removeRunnerFolder(join(parent, name));
    }
  }
}
