import { posix } from 'node:path';
import type { Attempt } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { Submission } from '../model/submission.ts';
import { list } from '../text/words.ts';

/** Besides the one that counts. Each is saved, so that staff can choose it when its download is gone. */
const mostKept = 5;

export const draftDoubt = 'The LMS has this work as a draft, which was never submitted.';

/** What a later attempt lacks, where that looks like a slip in handing in. Undefined if it does not. */
export function lossBetween(earlier: Submission, later: Submission): string | undefined {
  const [had, has] = [Object.keys(earlier.files), Object.keys(later.files)];
  if (earlier.refusal || had.length === 0) return undefined;
  if (later.refusal) return 'cannot be read';
  if (has.length === 0) return "has none of the assignment's files";
  const isRenamed = (path: string): boolean =>
    has.some((each) => !had.includes(each) && each.replace(/ ?\(\d+\)| - Copy/g, '') === path);
  const lost = had.filter((path) => !has.includes(path) && (later.missing?.includes(path) || isRenamed(path)));
  return lost.length > 0 ? `lacks ${list(lost.map((path) => posix.basename(path)))}` : undefined;
}

/** Reads the attempts that do not count, and says why the one that does looks like an accident, if it does. */
export async function besideOthers(
  attempts: Attempt[],
  counted: number,
  work: Submission,
): Promise<Pick<Entry, 'others' | 'accident'>> {
  const others: Record<number, Submission> = {};
  let accident = attempts[counted]?.doubt;
  for (const index of [...attempts.keys()].filter((each) => each !== counted).slice(-mostKept)) {
    // One that does not count must not stop the one that does.
    const other = await attempts[index]?.read().catch(() => undefined);
    if (!other) continue;
    others[index] = other;
    const loss = index < counted && lossBetween(other, work);
    if (loss) accident = `Attempt ${counted + 1} ${loss}, unlike attempt ${index + 1}.`;
  }
  if (attempts[counted]?.isText && Object.keys(work.files).length === 0) {
    accident ??= 'Text or a link was handed in, in place of a file.';
  }
  return { ...(Object.keys(others).length > 0 && { others }), ...(accident && { accident }) };
}
