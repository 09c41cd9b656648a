import picomatch from 'picomatch';
import type { Toolchain } from '../model/assignment.ts';
import type { Text } from '../model/text.ts';
import { isGlob } from '../yaml/globs.ts';

export interface TreeFile {
  content: Text;
  owner: 'student' | 'provided' | 'stand-in' | 'staff';
  /** A student's file's path in their upload. */
  origin?: string;
  /** Lines that a repair puts above `content`. A compiler does not count them. */
  prelude?: Text;
}

/** The files from which one program is built, by path. */
export type BuildTree = Record<string, TreeFile>;

/** The sources to compile, with globs expanded. One that was not handed in is still listed. */
export function sourcePaths({ sources = [] }: Toolchain, tree: BuildTree): string[] {
  const paths = Object.keys(tree).sort();
  return [
    ...new Set(
      sources.flatMap((source) => (isGlob(source) ? paths.filter((path) => picomatch.isMatch(path, source)) : source)),
    ),
  ];
}

export function studentPathsIn(tree: BuildTree): string[] {
  return Object.keys(tree).filter((path) => tree[path]?.owner === 'student');
}
