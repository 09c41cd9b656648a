import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { askTool } from '../../sandbox/ask-tool.ts';
import { findTool, isExecutable, searchPath } from '../../sandbox/find-tool.ts';
import { contains, isOpenToAll } from '../../sandbox/visible-paths.ts';
import { builtFile, isBundle } from '../../store/package-files.ts';
import { list } from '../../text/words.ts';
import { NotInstalled } from '../runtimes/declare.ts';

/** What support/describe.py prints. */
export interface Python {
  /** Of the interpreter itself, behind any shim or venv. */
  path: string;
  prefix: string;
  version: string;
  /** Where its libraries lie, the nearest first. Empty when none is required. */
  folders: string[];
  /** What may be imported from those. */
  modules: string[];
  missing: string[];
  /** All that those hold, with versions. */
  packages: string[];
}

/** One that support/versions.py lists. */
export interface Package {
  name: string;
  version?: string;
  folder: string;
  isPublished: boolean;
}

/**
 * The course's own Python, or else the first of this machine's that has the libraries. Where programs run as another
 * user, one that they can reach is preferred.
 */
export async function findPython(
  requires: string[],
  version: string | undefined,
  course: string | undefined,
  asAnotherUser = false,
): Promise<Python> {
  const venv = course && join(course, '.venv');
  const own = venv && existsSync(venv) ? join(venv, 'bin/python') : undefined;
  const names = [...(version ? [`python${version}`] : []), 'python3'];
  const others = names.flatMap((name) => [...searchPath(), '/usr/bin'].map((folder) => join(folder, name)));
  let first: Python | undefined;
  let closed: Python | undefined;
  for (const command of new Set([...(own ? [own] : []), ...others].filter(isExecutable))) {
    const python = await describe(command, requires, course);
    if (!python) continue;
    first ??= python;
    if (asAnotherUser && !isOpenToAll(python.path)) {
      if (python.missing.length === 0) closed ??= python;
    } else if (closed && minorOf(closed) === minorOf(python)) return withLibrariesOf(closed, python, requires);
    else if (python.missing.length === 0) return python;
  }
  if (closed) return closed;
  if (!first) {
    throw new NotInstalled(
      'Python 3 was not found.',
      'On Ubuntu, Debian or WSL run `sudo apt install python3`; on a Mac, `xcode-select --install`.',
    );
  }
  const make = own && findTool(own) ? '' : `python3 -m venv ${own ? '--clear ' : ''}.venv && `;
  throw new NotInstalled(
    `This assignment requires ${list(first.missing)}, which Python ${first.version} cannot find.`,
    `In the course's folder, run \`${make}${installCommand(first.missing, course)}\`.`,
    true,
  );
}

export function installCommand(names: string[], course: string | undefined, inBundle = isBundle(course)): string {
  const hasList = inBundle || (course && existsSync(join(course, 'requirements.txt')));
  return [
    '.venv/bin/python -m pip install',
    ...(hasList ? ['-r requirements.txt'] : []),
    ...(inBundle ? [] : names),
  ].join(' ');
}

export function minorOf({ version }: Python): string {
  return version.split('.').slice(0, 2).join('.');
}

/** Those that are required, and those that they need. */
export async function packagesOf({ path, folders }: Python, requires: string[]): Promise<Package[]> {
  const script = builtFile('support/python/versions.py');
  const said = await askTool([path, '-B', script, JSON.stringify(folders), ...requires], { PYTHONPATH: '' });
  if (!said) throw new Error(`${path} could not list its libraries.`);
  return JSON.parse(said);
}

/** Libraries are built for a minor version, so one Python can use another's. */
async function withLibrariesOf(lender: Python, { path, prefix, version }: Python, requires: string[]): Promise<Python> {
  const used = (await packagesOf(lender, requires)).map(({ folder }) => folder);
  const folders = lender.folders.filter((folder) => used.includes(folder) || !contains(lender.prefix, folder));
  return { ...lender, path, prefix, version, folders };
}

export async function describe(command: string, requires: string[], course = '/'): Promise<Python | undefined> {
  // pyenv reads the course's .python-version.
  const said = await askTool([command, '-B', builtFile('support/python/describe.py'), ...requires], {
    PYENV_DIR: course,
    PYTHONPATH: '',
  });
  return said && JSON.parse(said);
}
