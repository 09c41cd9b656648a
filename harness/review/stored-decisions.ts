import type { Entry } from '../model/entry.ts';
import type { Signed, StudentMarks } from '../model/marks.ts';
import { staffChoice } from '../score/attempts.ts';
import { placedComments } from '../score/comment-places.ts';
import { marksOn } from '../score/marked-work.ts';
import type { Ruling, SignedRuling } from './protocol.ts';
import { isSame } from './same.ts';
import type { Standing } from './standings.ts';
import { filesOf, type StudentFile, spotOf } from './student-files.ts';

/** The marks files that bear on one student, by whose they are: their own first, and then their partners'. */
export type Files = Map<string, StudentMarks>;

/** The submission that is being marked. */
export interface Marked {
  id: string;
  digest: string;
  files: StudentFile[];
  /** It holds the earlier uploads, from which comments follow their lines. */
  entry?: Entry;
}

/** A decision, with whose file has it, where it is in its list, and the file that it names, which may be gone. */
export interface Stored extends SignedRuling {
  holder: string;
  index?: number;
  path?: string;
  /** The same decision in other members' files. */
  twins: Stored[];
}

export function markedIn({ id, rescored, marks }: Standing): Marked {
  if (!rescored) return { id, digest: '', files: [] };
  const { entry, result } = rescored;
  return { id, digest: result.provenance.submissionDigest, files: filesOf(entry, marks), entry };
}

export function shown({ decision, by, changed, unplaced }: Stored): SignedRuling {
  return { decision, by, changed, unplaced };
}

/** All that counts for the student. A partner's adjustments do not. */
export function storedIn(files: Files, marked: Marked): Stored[] {
  const all: Stored[] = [];
  const patch = [...files.values()].find((each) => each.patch)?.patch;
  for (const [holder, marks] of files) {
    for (const one of storedBy(holder, marksOn(marked.entry, marks), patch, marked)) {
      if (holder !== marked.id && one.decision.kind === 'adjustment') continue;
      const first = all.find((each) => each.holder !== holder && isSame(each.decision, one.decision));
      if (!first) all.push(one);
      else {
        first.twins.push(one);
        first.changed ||= one.changed;
      }
    }
  }
  return all;
}

function storedBy(holder: string, marks: StudentMarks, groupPatch: StudentMarks['patch'], marked: Marked): Stored[] {
  const { criteria, rules, gates, adjustments, patch, refuseRepairs } = marks;
  const stored = ({ by, digest = '' }: Signed, decision: Ruling, index?: number, path?: string): Stored => ({
    ...{ decision, by, holder, index, path, twins: [] },
    changed: !marked.digest.startsWith(digest),
  });
  const number = staffChoice(marks, marked.entry?.attempts.length ?? 0);
  return [
    ...Object.entries(criteria).map(([id, one]) => stored(one, { kind: 'mark', id, points: one.points, why: one.why })),
    ...Object.entries(rules).map(([id, one]) => stored(one, { kind: 'rule', id, verdict: one.verdict, why: one.why })),
    ...Object.entries(gates).map(([id, one]) => stored(one, { kind: 'gate', id, open: one.open, why: one.why })),
    ...adjustments.map((one, index) => {
      const { id, points, forfeit, why } = one;
      return stored(one, { kind: 'adjustment', id, points, forfeit, why }, index);
    }),
    ...placedComments(marked.entry, { ...marks, patch: groupPatch }).map((one, index) => {
      const { use, text, deduct, file, line, unplaced } = one;
      const spot = { ...(!unplaced && spotOf(marked.files, { file, line })), line };
      const wording = use ? { use } : { text, deduct };
      return { ...stored(one, { kind: 'comment', ...wording, ...spot }, index, file), unplaced };
    }),
    ...(number ? [stored({ by: marks.attemptChosen?.by ?? 'Staff' }, { kind: 'attempt', number })] : []),
    ...(patch ? [stored(patch, { kind: 'patch', deduct: patch.deduct, why: patch.why })] : []),
    ...(refuseRepairs ? [stored(refuseRepairs, { kind: 'refuseRepairs', why: refuseRepairs.why })] : []),
  ];
}
