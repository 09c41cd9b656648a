import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findTool } from '../../sandbox/find-tool.ts';
import { contains, realPath } from '../../sandbox/visible-paths.ts';
import type { ToolSearch } from '../builder.ts';
import { type Lending, quoted } from '../commands/surroundings.ts';
import { describe, findPython } from './find.ts';

/** Libraries' folders are listed only where something is required, and every Python has this. */
const anything = ['site'];

/** `python3` becomes the course's own, if it has one, and sees what `pip install --user` installed. */
export async function lend(words: string[], { course, asAnotherUser }: ToolSearch): Promise<Lending | undefined> {
  const names = words.filter((word) => /^python3?$/.test(word));
  if (names.length === 0) return undefined;
  const hasOwn = course && ['.venv/bin/python', '.python-version'].some((name) => existsSync(join(course, name)));
  const usual = !hasOwn && hasUserLibraries() && findTool(names[0] as string);
  const python = hasOwn
    ? await findPython(anything, undefined, course, asAnotherUser)
    : usual && (await describe(usual, anything));
  if (!python) return undefined;
  const apart = python.folders.filter(
    (folder) => ![python.prefix, '/usr'].some((home) => contains(realPath(home), realPath(folder))),
  );
  const libraries = Object.fromEntries(apart.map((folder, index) => [`commands-python-${index}`, folder]));
  return {
    paths: Object.fromEntries(names.map((name) => [name, python.path])),
    libraries,
    fingerprint: python.packages,
    standIns(sandbox) {
      const folders = quoted(
        Object.keys(libraries)
          .map((name) => sandbox.sharedPath(name))
          .join(':'),
      );
      const line = `PYTHONPATH=\${PYTHONPATH:+$PYTHONPATH:}${folders} OPENBLAS_NUM_THREADS=1 exec ${quoted(python.path)} "$@"`;
      return Object.fromEntries(names.map((name) => [name, line]));
    },
  };
}

function hasUserLibraries(): boolean {
  const folder = join(process.env.PYTHONUSERBASE ?? join(homedir(), '.local'), 'lib');
  return existsSync(folder) && readdirSync(folder).some((name) => name.startsWith('python'));
}
