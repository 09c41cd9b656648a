import { posix } from 'node:path';
import { partsOf } from '../../calls/parse.ts';
import type { Step } from '../../model/call.ts';
import type { Text } from '../../model/text.ts';
import { firstFew, list } from '../../text/words.ts';
import { isGlob } from '../../yaml/globs.ts';
import type { BuildTree } from '../build-tree.ts';
import type { BuildContext } from '../builder.ts';
import { explained, type FailedBuild } from '../built.ts';
import type { RuntimeBuild } from './declare.ts';

/** How one language's files use each other. */
export interface Modules {
  isSource(path: string): boolean;
  /** The statements of a source that import something. */
  imports(source: Text): string[];
  /** The names of its functions and classes, and perhaps more. */
  defines(source: Text): string[];
  /** What only a file that is meant to be run has. */
  looksLikeMain: RegExp;
}

export interface Entry {
  kind: 'entry';
  path: string;
  /** It, the sources that are named outright, and all that those import. A scratch file beside them need not build. */
  needed: string[];
}

/** The first source, or where that is a glob, the file among its matches that the student meant to be run. */
export function entryOf(
  toolchain: RuntimeBuild,
  { tree, sources }: BuildContext,
  modules: Modules,
): Entry | FailedBuild {
  const text = (path: string): Text => tree[path]?.content ?? '';
  const importedBy = importsIn(tree, modules);
  const choices = isGlob(toolchain.sources[0] ?? '')
    ? narrowed(sources.filter(modules.isSource), [
        (path) => /^(main|__main__)\.\w+$/i.test(path),
        (path) => !/(^|[/._-])(tests?|spec)[/._-]/i.test(path),
        (path) => ![...importedBy].some(([user, used]) => used.includes(path) && !/test|spec/i.test(user)),
        (path) => modules.looksLikeMain.test(text(path)),
        (path) => /^(index|app)\.\w+$/i.test(path),
        (path) => (importedBy.get(path)?.length ?? 0) > 0,
      ])
    : sources.slice(0, 1);
  const [path] = choices;
  if (path === undefined || choices.length > 1) return noSingleEntry(choices, `main${posix.extname(path ?? '')}`);
  return { kind: 'entry', path, needed: neededFor([path, ...toolchain.sources], importedBy) };
}

/** The sources that define what is called, or else the first, and what must build for those to load. */
export function calledSources(
  { sources: listed }: RuntimeBuild,
  { tree, sources }: BuildContext,
  modules: Modules,
  steps: Step[],
  spelt = (name: string) => name,
) {
  const parts = steps.flatMap(({ expression }) => partsOf(expression));
  const wanted = new Set(
    parts.flatMap((part) =>
      'function' in part ? [part.function, spelt(part.function)] : 'class' in part ? part.class : [],
    ),
  );
  const own = sources.filter(modules.isSource);
  const defining = own.filter(
    (path) => path === listed[0] || modules.defines(tree[path]?.content ?? '').some((name) => wanted.has(name)),
  );
  const paths = defining.length > 0 ? defining : own.slice(0, 1);
  return { paths, needed: neededFor(paths, importsIn(tree, modules)) };
}

/** The student's files that must build for a suite, whose own files are in the tree: the first source, and what is imported. */
export function testedSources({ sources }: RuntimeBuild, tree: BuildTree, modules: Modules, suite: string[]): string[] {
  const needed = reachedFrom([sources[0] ?? '', ...suite], tree, modules);
  return needed.filter((path) => tree[path]?.owner === 'student');
}

/** These sources, and all that they may import. */
export function reachedFrom(
  paths: string[],
  tree: BuildTree,
  modules: Pick<Modules, 'isSource' | 'imports'>,
): string[] {
  return neededFor(paths, importsIn(tree, modules));
}

/** For each source, those that it may import. */
function importsIn(tree: BuildTree, modules: Pick<Modules, 'isSource' | 'imports'>): Map<string, string[]> {
  const all = Object.keys(tree).filter(modules.isSource);
  return new Map(
    all.map((path) => {
      const words = new Set(
        modules
          .imports(tree[path]?.content ?? '')
          .join(' ')
          .split(/[^\p{L}\d_-]+/u),
      );
      return [path, all.filter((other) => other !== path && namesOf(other).some((name) => words.has(name)))];
    }),
  );
}

function neededFor([first, ...others]: string[], importedBy: Map<string, string[]>): string[] {
  const needed = new Set([...(first ? [first] : []), ...others.filter((path) => importedBy.has(path))]);
  for (const each of needed) for (const used of importedBy.get(each) ?? []) needed.add(used);
  return [...needed];
}

/** Each preference counts only where something meets it. */
export function narrowed<Choice>(choices: Choice[], preferences: ((choice: Choice) => boolean)[]): Choice[] {
  return preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), choices);
}

export function noSingleEntry(choices: string[], usual: string): FailedBuild {
  const sentence =
    choices.length === 0
      ? 'No file that could be run was handed in.'
      : `It is not clear where your program starts: ${list(firstFew(choices, 5), 'or')}. Name that one ${usual}.`;
  return { kind: 'failed', explanation: explained(sentence) };
}

function namesOf(path: string): string[] {
  const { dir, name } = posix.parse(path);
  return ['__init__', 'index'].includes(name) ? [posix.basename(dir), name] : [name];
}
