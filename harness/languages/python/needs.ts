import type { Destination, Needs, Offer } from '../needs.ts';
import { type RuntimeBuild, requiredBy, versionOf } from '../runtimes/declare.ts';
import { addArchive } from '../ubuntu.ts';
import { findPython, installCommand, minorOf, packagesOf } from './find.ts';

/** Ubuntu 22.04's. */
const usual = '3.10';

export async function needs(toolchains: RuntimeBuild[], { course, isBundle }: Destination): Promise<Needs | undefined> {
  if (toolchains.length === 0) return undefined;
  const [requires, named] = [requiredBy(toolchains), versionOf(toolchains)];
  // What is right under the course's Python may be a syntax error under an older one.
  const version = named?.includes('.')
    ? named
    : await findPython(requires, named, course).then(minorOf, () => undefined);
  const python = `python${version ?? usual}`;
  return {
    names: [`Python ${named ?? 3}`],
    versions: version ? { python: version } : {},
    gradescope: {
      before: (version ?? usual) === usual ? [] : addArchive('deadsnakes/ppa'),
      packages: [python, `${python}-venv`],
      after: [`${python} -m venv .venv`],
    },
    install:
      requires.length > 0 ? [`test -d .venv || python3 -m venv .venv`, installCommand(requires, course, isBundle)] : [],
    folders: ['.venv', '__pycache__'],
  };
}

export async function offer(
  toolchains: RuntimeBuild[],
  { course }: Pick<Destination, 'course'>,
): Promise<Offer | undefined> {
  const requires = requiredBy(toolchains);
  if (requires.length === 0) return undefined;
  const python = await findPython(requires, versionOf(toolchains), course);
  const packages = await packagesOf(python, requires);
  // A version may not exist for another Python. What follows a + is one builder's own mark.
  const lines = packages.flatMap(({ name, version = '' }) => [
    `${name}==${version.split('+')[0]}; python_version == "${minorOf(python)}"\n`,
    `${name}; python_version != "${minorOf(python)}"\n`,
  ]);
  return {
    libraries: packages.map(({ name, version = '' }) => `${name} ${version}`.trim()),
    unpublished: packages.filter(({ isPublished }) => !isPublished).map(({ name }) => name),
    files: async () => ({ 'requirements.txt': lines.join('') }),
  };
}
