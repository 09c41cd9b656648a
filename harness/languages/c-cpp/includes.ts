import { posix } from 'node:path';
import type { Text } from '../../model/text.ts';
import type { BuildTree, TreeFile } from '../build-tree.ts';

export const sourceExtensions = ['.c', '.cc', '.cpp', '.cxx', '.c++'];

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
  return sourceExtensions.includes(posix.extname(path).toLowerCase());
}
