import { posix } from 'node:path';
import type { Text } from '../../model/text.ts';
import { firstFew, list } from '../../text/words.ts';
import { isGlob } from '../../yaml/globs.ts';
import type { BuildContext } from '../builder.ts';
import { explained, type FailedBuild } from '../built.ts';
import type { RuntimeBuild } from './declare.ts';

/** How one language's files use each other. */
export interface Modules {
  isSource(path: string): boolean;
  /** The statements of a source that import something. */
  imports(source: Text): string[];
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
  const all = Object.keys(tree).filter(modules.isSource);
  const text = (path: string): Text => tree[path]?.content ?? '';
  const importedBy = new Map(
    [...sources, ...all].map((path) => {
      const words = new Set(
        modules
          .imports(text(path))
          .join(' ')
          .split(/[^\p{L}\d_-]+/u),
      );
      return [path, all.filter((other) => other !== path && namesOf(other).some((name) => words.has(name)))];
    }),
  );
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
  const needed = new Set([path, ...toolchain.sources.filter((each) => all.includes(each))]);
  for (const each of needed) for (const used of importedBy.get(each) ?? []) needed.add(used);
  return { kind: 'entry', path, needed: [...needed] };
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
