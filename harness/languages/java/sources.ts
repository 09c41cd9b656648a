import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { FileSet } from '../../model/text.ts';
import { isGlob } from '../../yaml/globs.ts';
import type { TreeFile } from '../build-tree.ts';
import type { BuildContext } from '../builder.ts';
import { explained, type FailedBuild } from '../built.ts';
import type { RuntimeBuild } from '../runtimes/declare.ts';
import { narrowed, noSingleEntry } from '../runtimes/entry.ts';
import { junitJar } from './find.ts';
import { type Outline, outlineOf } from './outline.ts';

export interface JavaSource extends Outline, TreeFile {
  path: string;
  /** It is the first of the assignment's sources, by name. */
  isFirst: boolean;
}

/** Those that are listed, in any folder, and those that they use. What only an IDE or its tests need is left out. */
export function javaSources(
  { sources: listed, requires }: RuntimeBuild,
  { tree, sources }: BuildContext,
  suite: Outline[] = [],
): JavaSource[] {
  const all = Object.entries(tree)
    .filter(([path]) => path.endsWith('.java') && !/(^|\/)(module|package)-info\.java$/.test(path))
    .map(([path, file]) => ({ ...file, ...outlineOf(file.content), path, isFirst: path === listed[0] }));
  const isTest = ({ code, owner }: JavaSource): boolean =>
    /\bimport\s+(static\s+)?(org\.)?(junit|testng)\./.test(code) &&
    !requires.some((name) => /junit|testng/.test(name) && (name !== junitJar || owner !== 'student'));
  const isListed = (each: JavaSource): boolean =>
    listed.includes(each.path) ||
    (!isTest(each) &&
      (sources.includes(each.path) ||
        listed.some((glob) => isGlob(glob) && picomatch.isMatch(posix.basename(each.path), glob))));
  const chosen = new Set(
    all.filter((each) => isListed(each) || (!isTest(each) && suite.some((test) => uses(test, each)))),
  );
  for (const user of chosen) for (const other of all) if (uses(user, other)) chosen.add(other);
  return [...chosen].sort((a, b) => Number(b.isFirst) - Number(a.isFirst) || (a.path < b.path ? -1 : 1));
}

/** The texts to compile, in which every line keeps its number. */
export function compilable(sources: JavaSource[]): FileSet {
  const [home = '', ...others] = [
    ...new Set(sources.filter(({ owner }) => owner === 'student').map((each) => each.package)),
  ].sort();
  // Staff's classes join the student's package, since none can see into another without being told.
  const heading = `${home && `package ${home}; `}${others.map((each) => `import ${each}.*; `).join('')}`;
  return Object.fromEntries(
    sources.map(({ path, content, owner, types, package: own }) => {
      // An upload may have been renamed. A class that is not public need not be named like its file.
      const at = types.find(
        ({ name, publicAt }) => publicAt !== undefined && name !== posix.basename(path, '.java'),
      )?.publicAt;
      const text = at === undefined ? content : `${content.slice(0, at)}      ${content.slice(at + 'public'.length)}`;
      return [path, owner === 'student' || own ? text : heading + text];
    }),
  );
}

export function qualified(source: JavaSource, name: string, sources: JavaSource[]): string {
  const home = outlineOf(compilable(sources)[source.path] ?? '').package;
  return `${home && `${home}.`}${name || posix.basename(source.path, '.java')}`;
}

export function mainClassOf(sources: JavaSource[]): string | FailedBuild {
  const choices = narrowed(
    sources.flatMap((source) => source.mains.map((name) => ({ source, name }))),
    [
      ({ source }) => source.isFirst,
      ({ source }) => source.owner === 'staff',
      // An IDE's new project comes with a Main that greets the world.
      ({ source }) => !/"Hello,? (world!|and welcome!)"/i.test(source.content),
      ({ name }) => name === 'Main',
      ({ name }) => !/^Test|Test(s|er)?$/.test(name),
      ({ source }) => !sources.some((other) => uses(other, source)),
      ({ source }) => /\bSystem\s*\.\s*in\b/.test(source.code),
      ({ source, name }) => name === posix.basename(source.path, '.java'),
    ],
  );
  const names = [...new Set(choices.map(({ source, name }) => qualified(source, name, sources)))];
  if (names.length > 0) return names.length > 1 ? noSingleEntry(names, 'Main') : (names[0] as string);
  return {
    kind: 'failed',
    explanation: explained(
      'No class has a main method. Your program starts at `public static void main(String[] args)`.',
    ),
  };
}

function uses(user: Outline, other: JavaSource): boolean {
  return (
    user !== other &&
    other.types.some(
      ({ name }) =>
        !user.types.some((own) => own.name === name) &&
        new RegExp(`(?<![\\p{L}\\d_])${name.replaceAll('$', '\\$')}(?![\\p{L}\\d_])`, 'u').test(user.code),
    )
  );
}
