import { lstatSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { digestOf } from '../model/digest.ts';
import { findTool } from '../sandbox/find-tool.ts';

/** Each changes when the system installs, upgrades or removes a package. */
const packageRecords = ['/var/lib/dpkg/status', '/var/lib/rpm/*', '/var/lib/pacman/local', '/lib/apk/db/installed'];

/** Where libraries are put by hand or by a language's own installer, below an installation's folder. */
const libraryEntries = [
  'lib*/python*/*-packages/*',
  'lib/node_modules/*',
  'lib/ruby/gems/*/gems/*',
  'lib/R/*library/*',
  'share/{java,nodejs}/*',
  '{lib,share}/perl*/*/*',
  'conda-meta/*',
];

export interface Libraries {
  /** Changes when one is added, removed or replaced. */
  stamp: string;
  /** Of their names alone, so it is equal on machines that are set up alike. */
  names: string;
}

/** The libraries that these tools, and the programs that they start, can see. */
export function librariesOf(tools: string[]): Libraries {
  const paths = tools.flatMap((name) => findTool(name) ?? []).flatMap((path) => [path, realpathSync(path)]);
  const homes = [...new Set(['/usr', '/usr/local', ...paths.map((path) => dirname(dirname(path)))])];
  const patterns = homes.flatMap((home) =>
    // The system's own are in its records.
    [...libraryEntries, ...(['/', '/usr'].includes(home) ? [] : ['{bin,include,lib}/*'])].map((each) => [home, each]),
  );
  const found = patterns.flatMap(([home = '', pattern = '']) => expand(home, pattern));
  const stamps = [...packageRecords.flatMap((each) => expand('/', each)), ...found].map((path) => {
    const about = lstatSync(path, { throwIfNoEntry: false });
    return [path, about?.size, about?.mtimeMs];
  });
  return { stamp: digestOf(stamps), names: digestOf(found) };
}

function expand(root: string, pattern: string): string[] {
  const step = (folders: string[], part: string): string[] => {
    const matches = picomatch(part);
    return folders.flatMap((folder) =>
      namesIn(folder)
        .filter((name) => name !== '__pycache__' && matches(name))
        .map((name) => join(folder, name)),
    );
  };
  return pattern.split('/').filter(Boolean).reduce(step, [root]);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
