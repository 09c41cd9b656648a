import type { Assignment, Program } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import type { FileSet, Text } from '../model/text.ts';
import type { BuildTree } from './build-tree.ts';
import { sourceText } from './source-text.ts';

/** Our files are laid over the student's, so that no upload can replace one. */
export function buildTree({ provided }: Assignment, program: Program, submission: Submission): BuildTree {
  const tree: BuildTree = {};
  const namesEncoding = /encoding|charset/.test(JSON.stringify(program.toolchains));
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
