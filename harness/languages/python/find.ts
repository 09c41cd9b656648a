import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { askTool } from '../../sandbox/ask-tool.ts';
import { findTool, isExecutable, searchPath } from '../../sandbox/find-tool.ts';
import { builtFile } from '../../store/package-files.ts';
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

/** The course's own Python, or else the first of this machine's that has the libraries. */
export async function findPython(
  requires: string[],
  version: string | undefined,
  course: string | undefined,
): Promise<Python> {
  const venv = course && join(course, '.venv');
  const own = venv && existsSync(venv) ? join(venv, 'bin/python') : undefined;
  const names = [...(version ? [`python${version}`] : []), 'python3'];
  const others = names.flatMap((name) => [...searchPath(), '/usr/bin'].map((folder) => join(folder, name)));
  let first: Python | undefined;
  for (const command of new Set([...(own ? [own] : []), ...others].filter(isExecutable))) {
    const python = await describe(command, requires, course);
    if (python?.missing.length === 0) return python;
    first ??= python;
  }
  if (!first) {
    throw new NotInstalled(
      'Python 3 was not found.',
      'On Ubuntu, Debian or WSL run `sudo apt install python3`; on a Mac, `xcode-select --install`.',
    );
  }
  const make = own && findTool(own) ? '' : `python3 -m venv ${own ? '--clear ' : ''}.venv && `;
  throw new NotInstalled(
    `This assignment requires ${list(first.missing)}, which Python ${first.version} cannot find.`,
    `In the course's folder, run \`${make}.venv/bin/python -m pip install ${first.missing.join(' ')}\`.`,
    true,
  );
}

async function describe(command: string, requires: string[], course = '/'): Promise<Python | undefined> {
  // pyenv reads the course's .python-version.
  const said = await askTool([command, '-B', builtFile('support/python/describe.py'), ...requires], {
    PYENV_DIR: course,
    PYTHONPATH: '',
  });
  return said && JSON.parse(said);
}
