import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Assignment, DeclaredBuild, Program, Toolchain } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import type { Text } from '../model/text.ts';

export interface TreeFile {
  content: Text;
  owner: 'student' | 'provided' | 'stand-in' | 'staff';
  /** A student's file's path in their upload. */
  origin?: string;
}

/** The files from which one program is built, by path. */
export type BuildTree = Record<string, TreeFile>;

/** Our files are laid over the student's, so that no upload can replace one. */
export function buildTree({ provided }: Assignment, program: Program, submission: Submission): BuildTree {
  const tree: BuildTree = {};
  for (const [path, content] of Object.entries(submission.files)) {
    tree[path] = { content, owner: 'student', origin: submission.origins[path] ?? path };
  }
  const ours = [
    ['provided', provided],
    ['stand-in', program.standIns],
    ['staff', program.staffFiles],
  ] as const;
  for (const [owner, files] of ours) {
    for (const [path, content] of Object.entries(files)) tree[path] = { content, owner };
  }
  return tree;
}

export function chooseToolchain({ toolchains }: Program, submission: Submission): Toolchain | undefined {
  const paths = Object.keys(submission.files);
  return toolchains.find(
    ({ when }) =>
      when === undefined || paths.some((path) => picomatch.isMatch(path, when, { basename: !when.includes('/') })),
  );
}

/** The sources to compile, with globs expanded. One that was not handed in is still listed. */
export function sourcePaths({ sources }: DeclaredBuild, tree: BuildTree): string[] {
  const paths = Object.keys(tree).sort();
  return [
    ...new Set(
      sources.flatMap((source) => (isGlob(source) ? paths.filter((path) => picomatch.isMatch(path, source)) : source)),
    ),
  ];
}

export function isGlob(path: string): boolean {
  return picomatch.scan(path).isGlob;
}

/**
 * The files that a source may include: those whose name it mentions, and so on in turn. The compiler is shown these
 * and no others, so they are all that its output can depend on, and no staff source can be included to be read.
 */
export function includableFrom(source: TreeFile, tree: BuildTree): BuildTree {
  const isAllowed = ([path, { owner }]: [string, TreeFile]): boolean => {
    if (owner === 'student' || owner === 'provided') return true;
    return !isSource(path) && (owner === 'stand-in' || source.owner !== 'student');
  };
  const allowed = Object.entries(tree).filter(isAllowed);
  const found: BuildTree = {};
  const unread = [source];
  for (const { content } of unread) {
    for (const [path, file] of allowed) {
      if (path in found || file === source || !mentions(content, posix.basename(path))) continue;
      found[path] = file;
      unread.push(file);
    }
  }
  return found;
}

/** A name in an include is followed by a quote, an angle bracket or, when a macro makes it, a parenthesis. */
function mentions(content: Text, name: string): boolean {
  return ['"', '>', ')'].some((closer) => content.includes(name + closer));
}

export function isSource(path: string): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+)$/i.test(path);
}
