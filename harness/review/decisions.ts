import type { MarksEdit } from '../marks/edit-marks.ts';
import type { Entry } from '../model/entry.ts';
import type { Signed, StudentMarks } from '../model/marks.ts';
import { placedComments } from '../score/comment-places.ts';
import type { MarkChange, Ruling, SignedRuling } from './protocol.ts';
import { isListed, isRival, isSame, subjectOf } from './same.ts';
import { type StudentFile, spotOf } from './student-files.ts';

/** The submission that is being marked. */
export interface Marked {
  digest: string;
  files: StudentFile[];
  /** It holds the earlier uploads, from which comments follow their lines. */
  entry?: Entry;
}

type Signature = Required<Pick<Signed, 'by' | 'digest'>>;

/** A decision, with where it is in its list and the file that it names, which may no longer be there. */
interface Stored extends SignedRuling {
  index?: number;
  path?: string;
}

/** Somebody else has changed what this change was made against. */
export class Conflict extends Error {
  readonly theirs: SignedRuling[];

  constructor(theirs: SignedRuling[]) {
    super('Somebody else changed this first.');
    this.theirs = theirs;
  }
}

/** The edits that make a change, or a `Conflict`. Where things already stand as the marker wants, there are none. */
export function editsFor(
  { was, now, alike = 0 }: MarkChange,
  marks: StudentMarks,
  marked: Marked,
  signature: Signature,
): MarksEdit[] {
  const either = now ?? was;
  if (!either) return [];
  const present = storedIn(marks, marked).filter(({ decision }) => subjectOf(decision) === subjectOf(either));
  const find = (wanted?: Ruling) => wanted && present.find(({ decision }) => isSame(decision, wanted));
  const old = find(was);
  const isAddition = !was && isListed(either);
  if (!old && !isAddition && (now ? find(now) : present.length === 0)) return [];
  // Two markers who each charge for one slip, unknown to each other, must not charge for it twice.
  const rivals = present.filter(({ decision }) => isRival(decision, either));
  const isStale = was ? !old : rivals.length > (isAddition ? alike : 0);
  if (isStale) throw new Conflict((was ? present : rivals).map(shown));
  const path = old?.path ?? (either.kind === 'comment' ? marked.files[either.file ?? -1]?.ownPath : undefined);
  return [editOf({ decision: either, index: old?.index, path, unplaced: old?.unplaced }, now && signature)];
}

/** Signs afresh all that was given for an earlier version of the submission. */
export function editsToKeep(marks: StudentMarks, marked: Marked, signature: Signature, seen?: Ruling[]): MarksEdit[] {
  return storedIn(marks, marked)
    .filter(({ decision }) => !seen || seen.some((each) => isSame(each, decision)))
    .flatMap((stored) => (stored.changed ? [editOf(stored, signature)] : []));
}

export function givenIn(marks: StudentMarks, marked: Marked): SignedRuling[] {
  return storedIn(marks, marked).map(shown);
}

function shown({ decision, by, changed, unplaced }: Stored): SignedRuling {
  return { decision, by, changed, unplaced };
}

function storedIn(marks: StudentMarks, marked: Marked): Stored[] {
  const { criteria, rules, gates, adjustments } = marks;
  const stored = ({ by, digest = '' }: Signed, decision: Ruling, index?: number, path?: string): Stored => ({
    ...{ decision, by, index, path },
    changed: !marked.digest.startsWith(digest),
  });
  return [
    ...Object.entries(criteria).map(([id, one]) => stored(one, { kind: 'mark', id, points: one.points, why: one.why })),
    ...Object.entries(rules).map(([id, one]) => stored(one, { kind: 'rule', id, verdict: one.verdict, why: one.why })),
    ...Object.entries(gates).map(([id, one]) => stored(one, { kind: 'gate', id, open: one.open, why: one.why })),
    ...adjustments.map((one, index) => {
      const { id, points, forfeit, why } = one;
      return stored(one, { kind: 'adjustment', id, points, forfeit, why }, index);
    }),
    ...placedComments(marked.entry, marks).map((one, index) => {
      const { use, text, deduct, file, line, unplaced } = one;
      const spot = { ...(!unplaced && spotOf(marked.files, { file, line })), line };
      const wording = use ? { use } : { text, deduct };
      return { ...stored(one, { kind: 'comment', ...wording, ...spot }, index, file), unplaced };
    }),
  ];
}

const sections = { mark: 'marks', rule: 'rules', gate: 'gates' } as const;

/** Without a signature, it removes. */
function editOf({ decision, index, path, unplaced }: Omit<Stored, 'by' | 'changed'>, signature?: Signature): MarksEdit {
  if (decision.kind === 'comment') {
    const { use, text, deduct, line } = decision;
    return {
      list: 'comments',
      index,
      value: signature && { file: path, line, unplaced, use, text, deduct, ...signature },
    };
  }
  const { kind, id, ...content } = decision;
  return kind === 'adjustment'
    ? { list: 'adjustments', index, value: signature && { id, ...content, ...signature } }
    : { section: sections[kind], key: id, value: signature && { ...content, ...signature } };
}
