import { isDeepStrictEqual } from 'node:util';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import { type Signed, type StudentMarks, shortDigestLength } from '../model/marks.ts';

// A decision written by hand may name no submission. It belongs to the one that was on show when it was written.

/** What a new entry must remember, given the one that it replaces. */
export function markedFor(marks: StudentMarks, entry: Entry, before: Entry | undefined): Entry['markedFor'] {
  if (!before) return undefined;
  const remembered = { ...before.markedFor };
  if (!hasSameFiles(before, entry)) {
    const old = digestOf(before.submission?.files ?? {});
    withDigests(marks, (key) => {
      remembered[key] ??= old.slice(0, shortDigestLength);
      return undefined;
    });
  }
  return Object.keys(remembered).length > 0 ? remembered : undefined;
}

export function hasSameFiles(one: Entry, other: Entry): boolean {
  return isDeepStrictEqual({ ...one.submission?.files }, { ...other.submission?.files });
}

/** The marks, with the digests that the entry remembers. */
export function marksOn(entry: Entry | undefined, marks: StudentMarks): StudentMarks {
  return entry?.markedFor ? withDigests(marks, (key) => entry.markedFor?.[key]) : marks;
}

/** A decision's key changes with its content, so one that is edited is given anew. */
function withDigests(marks: StudentMarks, digestFor: (key: string) => string | undefined): StudentMarks {
  const signed = <Decision extends Signed>(
    subject: unknown,
    decision: Decision,
    content: unknown = decision,
  ): Decision =>
    decision.digest ? decision : { ...decision, digest: digestFor(digestOf([subject, content]).slice(0, 20)) };
  const byId = <Decision extends Signed>(kind: string, all: Record<string, Decision>): Record<string, Decision> =>
    Object.fromEntries(Object.entries(all).map(([id, each]) => [id, signed([kind, id], each)]));
  return {
    ...marks,
    criteria: byId('mark', marks.criteria),
    rules: byId('rule', marks.rules),
    gates: byId('gate', marks.gates),
    refuseRepairs: marks.refuseRepairs && signed('refuseRepairs', marks.refuseRepairs),
    handedInFor: marks.handedIn && signed('handedIn', { by: '', digest: marks.handedInFor }, marks.handedIn).digest,
    adjustments: marks.adjustments.map((each) => signed('adjustment', each)),
    // A reusable comment's wording is everybody's.
    comments: marks.comments.map((each) => signed('comment', each, [each.use ?? each.text, each.file, each.line])),
  };
}
