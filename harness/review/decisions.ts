import type { MarksEdit } from '../marks/edit-marks.ts';
import type { Signed, StudentMarks } from '../model/marks.ts';
import type { MarkChange, Ruling, SignedRuling } from './protocol.ts';
import { isListed, isSame, subjectOf } from './same.ts';
import { type StudentFile, spotOf } from './student-files.ts';

/** The submission that is being marked. */
export interface Marked {
  digest: string;
  files: StudentFile[];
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

/** The edits that make a change, or a `Conflict`. A change that is already made needs none, so it is safe to repeat. */
export function editsFor(
  { was, now }: MarkChange,
  marks: StudentMarks,
  marked: Marked,
  signature: Signature,
): MarksEdit[] {
  const either = now ?? was;
  if (!either) return [];
  const present = storedIn(marks, marked).filter(({ decision }) => subjectOf(decision) === subjectOf(either));
  const find = (wanted?: Ruling) => wanted && present.find(({ decision }) => isSame(decision, wanted));
  const old = find(was);
  if (!old && (now ? find(now) : present.length === 0)) return [];
  const isStale = was ? !old : !isListed(either) && present.length > 0;
  if (isStale) throw new Conflict(present.map(shown));
  const path = old?.path ?? (either.kind === 'comment' ? marked.files[either.file ?? -1]?.ownPath : undefined);
  return [editOf({ decision: either, index: old?.index, path }, now && signature)];
}

/** Signs afresh all that was given for an earlier version of the submission. */
export function editsToKeep(marks: StudentMarks, marked: Marked, signature: Signature): MarksEdit[] {
  return storedIn(marks, marked).flatMap((stored) => (stored.changed ? [editOf(stored, signature)] : []));
}

export function givenIn(marks: StudentMarks, marked: Marked): SignedRuling[] {
  return storedIn(marks, marked).map(shown);
}

function shown({ decision, by, changed }: Stored): SignedRuling {
  return { decision, by, changed };
}

function storedIn({ criteria, rules, gates, adjustments, comments }: StudentMarks, marked: Marked): Stored[] {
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
    ...comments.map((one, index) => {
      const { use, text, deduct, file, line } = one;
      const spot = { ...spotOf(marked.files, { file, line }), line };
      return stored(one, { kind: 'comment', ...(use ? { use } : { text, deduct }), ...spot }, index, file);
    }),
  ];
}

const sections = { mark: 'marks', rule: 'rules', gate: 'gates' } as const;

/** Without a signature, it removes. */
function editOf({ decision, index, path }: Omit<Stored, 'by' | 'changed'>, signature?: Signature): MarksEdit {
  if (decision.kind === 'comment') {
    const { use, text, deduct, line } = decision;
    return { list: 'comments', index, value: signature && { file: path, line, use, text, deduct, ...signature } };
  }
  const { kind, id, ...content } = decision;
  return kind === 'adjustment'
    ? { list: 'adjustments', index, value: signature && { id, ...content, ...signature } }
    : { section: sections[kind], key: id, value: signature && { ...content, ...signature } };
}
