import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Assignment, DeclaredBuild, Program, Toolchain } from '../model/assignment.ts';
import { isCppFile } from '../model/rule-check.ts';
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

/**
 * The first toolchain that the student's own work fits, and then the first for each other language that they have also
 * written in. A file that is empty, or as in the starter, counts only where nothing else does.
 */
export function toolchainChoices({ starter }: Assignment, { toolchains }: Program, { files }: Submission): Toolchain[] {
  const squeezed = (text = ''): string => text.replace(/\s+/g, '');
  const fitting = (paths: string[]): Toolchain[] =>
    toolchains.filter(
      ({ when }) => when && paths.some((path) => picomatch.isMatch(path, when, { basename: !when.includes('/') })),
    );
  const paths = Object.keys(files);
  const [first, ...others] = fitting(
    paths.filter((path) => !['', squeezed(starter[path])].includes(squeezed(files[path]))),
  );
  if (!first) return [...fitting(paths), ...toolchains.filter(({ when }) => !when)].slice(0, 1);
  const endingOf = ({ when = '' }: Toolchain): string => (isCppFile(when) ? '.c' : posix.extname(when));
  const marker = fitting(paths).find(
    (each) => toolchains.indexOf(each) < toolchains.indexOf(first) && endingOf(each) === '',
  );
  // A file such as a Makefile says how to build, whoever wrote it, and is no rival to the sources.
  if (marker || endingOf(first) === '') return [marker ?? first];
  return [first, ...others].filter(
    (each, index, all) =>
      endingOf(each) !== '' && all.findIndex((other) => endingOf(other) === endingOf(each)) === index,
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
