import { basename, dirname, join, relative } from 'node:path';
import { packageRoot } from '../store/package-files.ts';

/** A bundle's copy is on nobody's PATH, and is started by the launcher beside it. */
export function ownName(): string {
  if (basename(packageRoot) !== '.gradecase') return 'gradecase';
  const launcher = relative('.', join(dirname(packageRoot), 'gradecase'));
  return launcher.includes('/') ? launcher : `./${launcher}`;
}
