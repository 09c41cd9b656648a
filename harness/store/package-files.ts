import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs from harness/store/ under the tests and from dist/ when built, so the root is looked for. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('This copy of gradecase has no package.json. Install it again.');
  return findRoot(dirname(folder));
}

export const packageRoot: string = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that the build puts in dist/. */
export function builtFile(name: string): string {
  return join(packageRoot, 'dist', name);
}

export const packageVersion: string = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;

/** A digest of this build's code. */
export function buildId(): string {
  return readFileSync(builtFile('build-id'), 'utf8');
}

/** A bundle has its own copy of gradecase. */
export function isBundle(course: string | undefined): boolean {
  return course !== undefined && existsSync(join(course, '.gradecase/dist'));
}
