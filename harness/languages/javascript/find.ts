import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Sandbox } from '../../sandbox/runner.ts';
import { isBundle, packageRoot } from '../../store/package-files.ts';
import { list } from '../../text/words.ts';
import { NotInstalled } from '../runtimes/declare.ts';

export interface Packages {
  /** The course's node_modules, if any is from there. Packages find each other only in a folder of that name. */
  libraries: Record<string, string>;
  versions: string[];
  found: { name: string; version?: string; isPublished: boolean }[];
  /** Where a sandbox sees each of these. */
  pathsIn(sandbox: Sandbox, names: string[]): Record<string, string>;
}

/** npm's global folder beside this Node, and the system's. Sandboxes see them as they are. */
const systemFolders = [
  resolve(process.execPath, '../../lib/node_modules'),
  '/usr/local/lib/node_modules',
  '/usr/lib/node_modules',
  '/usr/share/nodejs',
];

export function findPackages(names: string[], course: string | undefined): Packages {
  const own = course && join(course, 'node_modules');
  const homeOf = (name: string): string | undefined =>
    [...(own ? [own] : []), ...systemFolders].find((folder) => existsSync(join(folder, name, 'package.json')));
  const missing = names.filter((name) => !homeOf(name));
  if (missing.length > 0) throw notInstalled(missing, course);
  const lock = own && statSync(join(own, '.package-lock.json'), { throwIfNoEntry: false });
  const found = names.map((name) => describe(name, homeOf(name) as string));
  const isOwn = own && names.some((name) => homeOf(name) === own);
  return {
    libraries: isOwn ? { node_modules: own } : {},
    found,
    versions: [
      ...found.map(({ name, version }) => `${name} ${version}`),
      ...(isOwn && lock ? [String(lock.size)] : []),
    ],
    pathsIn: (sandbox, wanted) =>
      Object.fromEntries(
        wanted.map((name) => [
          name,
          join(homeOf(name) === own ? sandbox.sharedPath('node_modules') : (homeOf(name) as string), name),
        ]),
      ),
  };
}

function describe(name: string, home: string): Packages['found'][number] {
  const read = (path: string) =>
    existsSync(join(home, path)) ? JSON.parse(readFileSync(join(home, path), 'utf8')) : {};
  const { version, private: isPrivate } = read(`${name}/package.json`);
  // Where it came from, if that was not a registry, is a folder, a file or a repository.
  const origin = read('.package-lock.json').packages?.[`node_modules/${name}`]?.resolved;
  return { name, version, isPublished: Boolean(version) && !isPrivate && (!origin || /^https?:.*\/-\//.test(origin)) };
}

/** The folder of esbuild's executable: gradecase's own or, in a bundle, which has none, the course's. */
export function findEsbuild(): { folder: string; version: string } {
  try {
    const manifest = createRequire(import.meta.url).resolve('esbuild/package.json');
    const executable = createRequire(manifest).resolve(`@esbuild/${process.platform}-${process.arch}/bin/esbuild`);
    return { folder: dirname(executable), version: JSON.parse(readFileSync(manifest, 'utf8')).version };
  } catch {
    throw notInstalled(['esbuild'], dirname(packageRoot));
  }
}

/** A bundle's package.json names them all, with their versions. */
export function installCommand(names: string[], course: string | undefined, inBundle = isBundle(course)): string {
  return ['npm install --prefix .', ...(inBundle ? [] : names)].join(' ');
}

function notInstalled(names: string[], course: string | undefined): NotInstalled {
  const message = `This assignment requires ${list(names)}, which Node cannot find.`;
  return new NotInstalled(message, `In the course's folder, run \`${installCommand(names, course)}\`.`, true);
}
