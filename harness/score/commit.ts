import type { Attention } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { count } from '../text/words.ts';

/** What the student, and staff, are told of the commit that was graded. */
export function commitAccount(commit: Submission['commit']): { notes: string[]; attention: Attention[] } {
  if (!commit) return { notes: [], attention: [] };
  const { id, isListed, later, hasUncommitted } = commit;
  const after = later > 0 ? ` It leaves out ${count(later, 'later commit')}.` : '';
  const messages = [
    ...(later > 0
      ? [
          `The repository has ${count(later, 'later commit')}, after the one that was graded. To take one, give an extension or "handedIn", or name it in commits.csv.`,
        ]
      : []),
    ...(hasUncommitted ? ['Its folder has changes that were never committed. To grade those, remove its .git.'] : []),
  ];
  return {
    notes: [`Commit ${id} was graded${isListed ? ', as staff chose' : ''}.${after}`],
    attention: messages.map((message) => ({ kind: 'commits', message })),
  };
}
