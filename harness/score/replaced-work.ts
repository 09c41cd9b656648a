import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import { type Signed, type StudentMarks, shortDigestLength } from '../model/marks.ts';
import type { Submission } from '../model/submission.ts';
import { hasSameFiles, marksOn } from './marked-work.ts';

export type Work = Pick<Submission, 'files' | 'origins'>;

/** Whether a decision was given for other work than that with this digest. */
export function isStale(decision: Signed, digest: string): boolean {
  return !digest.startsWith(decision.digest ?? '');
}

/** Whether `handedIn` was given for an earlier upload. In a repository it chooses the work, and so cannot outlive it. */
export function isTimeStale(entry: Entry, marks: StudentMarks): boolean {
  const { handedInFor } = marksOn(entry, marks);
  if (!handedInFor || !entry.submission || entry.submission.commit) return false;
  // A time that was given while there was no work is for the work that came next.
  return ![entry.submission.files, {}].some((files) => digestOf(files).startsWith(handedInFor));
}

/** The digests of the other work that any of these marks were given for. */
export function staleDigests(entry: Entry, marks: StudentMarks): string[] {
  const { criteria, rules, gates, adjustments, comments, patch, refuseRepairs } = marksOn(entry, marks);
  const byId = [criteria, rules, gates].flatMap((each) => Object.values<Signed>(each));
  const now = digestOf(entry.submission?.files ?? {});
  const digests = [...byId, ...adjustments, ...comments, patch, refuseRepairs].flatMap((each) =>
    each?.digest && isStale(each, now) ? each.digest.slice(0, shortDigestLength) : [],
  );
  return [...new Set(digests)];
}

/** The marks and overrides that were given for other work, by criterion. */
export type StaleMarks = Map<string, Signed & { points: number }>;

export function staleMarks(entry: Entry, marks: StudentMarks): StaleMarks {
  const now = digestOf(entry.submission?.files ?? {});
  return new Map(Object.entries(marksOn(entry, marks).criteria).filter(([, mark]) => isStale(mark, now)));
}

/** The decisions that count for the work with this digest. A comment on other work is still shown, and costs nothing. */
export function countingFor(marks: StudentMarks, digest: string | undefined): StudentMarks {
  if (!digest) return marks;
  const counts = (decision: Signed): boolean => !isStale(decision, digest);
  const current = <Decision extends Signed>(all: Record<string, Decision>): Record<string, Decision> =>
    Object.fromEntries(Object.entries(all).filter(([, each]) => counts(each)));
  return {
    ...marks,
    criteria: current(marks.criteria),
    rules: current(marks.rules),
    gates: current(marks.gates),
    adjustments: marks.adjustments.filter(counts),
    comments: marks.comments.map((each) => (counts(each) ? each : { ...each, deduct: undefined })),
    refuseRepairs: marks.refuseRepairs && counts(marks.refuseRepairs) ? marks.refuseRepairs : undefined,
    setAside: Object.entries(marks.criteria).flatMap(([id, each]) => (counts(each) ? [] : id)),
  };
}

/** The work with this digest, if it was kept. */
export function replacedWork({ earlier = {} }: Entry, digest: string): Work | undefined {
  return Object.entries(earlier).find(([kept]) => kept.startsWith(digest.slice(0, shortDigestLength)))?.[1];
}

/** A new entry, with what it must keep of the one that it replaces. */
export function withReplacedWork(entry: Entry, before: Entry | undefined, marks: StudentMarks): Entry {
  if (!before) return entry;
  const { files = {}, origins = {} } = before.submission ?? {};
  const used = new Set(Object.values(entry.submission?.origins ?? {}));
  const paths = [
    ...Object.entries(before.formerPaths ?? {}),
    ...Object.entries(origins).map(([path, own]): [string, string] => [own, path]),
  ].filter(([own]) => !used.has(own));
  let { earlier } = before;
  if (before.submission && !hasSameFiles(before, entry)) {
    const marked = staleDigests(entry, marks);
    const kept = Object.entries(earlier ?? {}).filter(([digest]) => marked.some((each) => digest.startsWith(each)));
    // A marker may have the last one open even now.
    earlier = { ...Object.fromEntries(kept), [digestOf(files).slice(0, shortDigestLength)]: { files, origins } };
  }
  return { ...entry, earlier, formerPaths: paths.length > 0 ? Object.fromEntries(paths) : undefined };
}
