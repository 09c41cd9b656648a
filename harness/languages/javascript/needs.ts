import type { Destination, Needs, Offer, Source } from '../needs.ts';
import { type RuntimeBuild, requiredBy, versionOf } from '../runtimes/declare.ts';
import { findEsbuild, findPackages, installCommand } from './find.ts';
import { typeChecker } from './typescript.ts';

const hasTypeScript = (toolchains: RuntimeBuild[]): boolean => toolchains.some(({ kind }) => kind === 'typescript');

export async function needs(toolchains: RuntimeBuild[], destination: Destination): Promise<Needs> {
  const { course, isBundle } = destination;
  const named = versionOf(toolchains);
  // gradecase itself runs on it.
  const [major = 0, minor = 19] = named?.split('.').map(Number) ?? [];
  const version = named && (major < 20 || (major === 20 && minor < 19) ? '20' : named);
  const names = packagesFor(toolchains, destination);
  const installs = names.length > 0 || (isBundle && hasTypeScript(toolchains));
  return {
    versions: version ? { node: version } : {},
    ...(installs && { install: [installCommand(names, course, isBundle)], folders: ['node_modules'] }),
  };
}

export async function offer(toolchains: RuntimeBuild[], source: Source): Promise<Offer | undefined> {
  const { found } = findPackages(packagesFor(toolchains, source), source.course);
  const all = [...found, ...(hasTypeScript(toolchains) ? [{ name: 'esbuild', version: findEsbuild().version }] : [])];
  if (all.length === 0) return undefined;
  const dependencies = Object.fromEntries(all.map(({ name, version }) => [name, version]));
  return {
    libraries: all.map(({ name, version = '' }) => `${name} ${version}`.trim()),
    unpublished: found.filter(({ isPublished }) => !isPublished).map(({ name }) => name),
    files: async () => ({ 'package.json': `${JSON.stringify({ private: true, dependencies }, null, 2)}\n` }),
  };
}

function packagesFor(toolchains: RuntimeBuild[], { assignment, words }: Source): string[] {
  const checksTypes = hasTypeScript(toolchains) && assignment.rules.some(({ check }) => check.kind === 'no-warnings');
  const tsx = words.filter((word) => word === 'tsx');
  return [...new Set([...requiredBy(toolchains), ...(checksTypes ? typeChecker : []), ...tsx])];
}
