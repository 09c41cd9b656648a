import type { Suite } from '../../../model/suite.ts';
import type { FileSet, Text } from '../../../model/text.ts';
import type { BuildTree } from '../../build-tree.ts';
import type { Framework } from '../../tester.ts';

export interface CppFramework extends Framework {
  /** Matches the paths of its headers. */
  headers: RegExp;
  recipe(suite: Suite, tree: BuildTree): Recipe;
}

/** How one suite is built and started. */
export interface Recipe {
  /** The suite's files as they are compiled, with every line where it was. */
  files: FileSet;
  /** In support/, and the lines that go above it. */
  listener: { name: string; opening: Text };
  /** For the listener and the suite's sources. */
  flags: string[];
  linkFlags: string[];
  args: string[];
}

export function includesOf(...texts: Text[]): string[] {
  return texts.flatMap((text) =>
    [...text.matchAll(/^\ufeff?[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm)].map(([, path = '']) => path),
  );
}

export function mapFiles(files: FileSet, change: (text: Text, path: string) => Text): FileSet {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));
}
