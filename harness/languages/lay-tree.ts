import type { Assignment, Program } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import type { FileSet, Text } from '../model/text.ts';
import type { BuildTree } from './build-tree.ts';
import { languageOf } from './languages.ts';
import { sourceText } from './source-text.ts';

/** Our files are laid over the student's, so that no upload can replace one. */
export function buildTree({ provided, solution }: Assignment, program: Program, submission: Submission): BuildTree {
  const tree: BuildTree = {};
  // A course that is itself in an old encoding expects those very bytes.
  const ownSources = Object.entries({
    ...solution,
    ...(program.reference?.kind === 'command' && program.reference.files),
  }).filter(([path]) => languageOf(path));
  const namesEncoding =
    /encoding|charset/.test(JSON.stringify(program.toolchains)) ||
    ownSources.some(([, text]) => /"[^"\n]*[\udc80-\udcff]/u.test(text));
  const saved = (files: FileSet): [string, Text][] =>
    Object.entries(files).map(([path, content]) => [path, sourceText(path, content, namesEncoding)]);
  for (const [path, content] of saved(submission.files)) {
    tree[path] = { content, owner: 'student', origin: submission.origins[path] ?? path };
  }
  const ours = [
    ['provided', provided],
    ['stand-in', program.standIns],
    ['staff', program.staffFiles],
  ] as const;
  for (const [owner, files] of ours) {
    for (const [path, content] of saved(files)) tree[path] = { content, owner };
  }
  return tree;
}
