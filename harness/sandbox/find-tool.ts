import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';

/** Finds a command on the user's PATH. A version manager's shim needs the user's environment, so it comes last. */
export function findTool(name: string): string | undefined {
  if (name.includes('/')) return isExecutable(name) ? resolve(name) : undefined;
  const found = searchPath()
    .map((folder) => join(folder, name))
    .filter(isExecutable);
  return found.find((path) => basename(dirname(path)) !== 'shims') ?? found[0];
}

/** Relative entries are left out: the current folder may hold a student's files. */
export function searchPath(): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => resolve(folder));
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
