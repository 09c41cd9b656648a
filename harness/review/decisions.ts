import type { HeldEdit } from '../marks/edit-marks.ts';
import type { Signed } from '../model/marks.ts';
import type { MarkChange, Ruling, SignedRuling } from './protocol.ts';
import { isListed, isRival, isSame, subjectOf } from './same.ts';
import { type Files, type Marked, type Stored, shown, storedIn } from './stored-decisions.ts';

export type Signature = Required<Pick<Signed, 'by' | 'digest'>>;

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
  files: Files,
  marked: Marked,
  signature: Signature,
): HeldEdit[] {
  const either = now ?? was;
  if (!either) return [];
  const present = storedIn(files, marked).filter(({ decision }) => subjectOf(decision) === subjectOf(either));
  const find = (wanted?: Ruling) => wanted && present.find(({ decision }) => isSame(decision, wanted));
  const old = find(was);
  const isAddition = !was && isListed(either);
  if (!old && !isAddition && (now ? find(now) : present.length === 0)) return [];
  // Two markers who each charge for one slip, unknown to each other, must not charge for it twice.
  const rivals = present.filter(({ decision }) => isRival(decision, either));
  const isStale = was ? !old : rivals.length > (isAddition ? alike : 0);
  if (isStale) throw new Conflict((was ? present : rivals).map(shown));
  confirmPossible(either, old, marked);
  const holder = either.kind === 'adjustment' ? marked.id : (marked.entry?.group?.members?.[0] ?? marked.id);
  const path = old?.path ?? (either.kind === 'comment' ? marked.files[either.file ?? -1]?.ownPath : undefined);
  const placed = { holder, twins: [], ...old, decision: either, path };
  return inOrder(editsOf(placed, marked, signature, now ? 'write' : 'remove'));
}

/** Signs afresh all that was given for an earlier version. Not a patch: it would hide the new work, so it is kept by itself. */
export function editsToKeep(files: Files, marked: Marked, signature: Signature, seen?: Ruling[]): HeldEdit[] {
  return inOrder(
    storedIn(files, marked)
      .filter(({ decision, changed }) => changed && decision.kind !== 'patch')
      .filter(({ decision }) => !seen || seen.some((each) => isSame(each, decision)))
      .flatMap((stored) => editsOf(stored, marked, signature, 'write')),
  );
}

/** The reader of a marks file cannot check these. */
function confirmPossible(decision: Ruling, old: Stored | undefined, { entry }: Marked): void {
  if (decision.kind === 'patch' && !old) throw new Error('There is no patch to keep. One is made in the marks folder.');
  if (decision.kind === 'attempt' && !old && decision.number > (entry?.attempts.length ?? 0)) {
    throw new Error(`There is no attempt ${decision.number}.`);
  }
}

/** Removals come last, so that a failure loses nothing, and from a list's end, so that they move no other. */
function inOrder(edits: HeldEdit[]): HeldEdit[] {
  const indexOf = (edit: HeldEdit): number => ('list' in edit ? (edit.index ?? 0) : 0);
  const removals = edits.filter(({ value }) => !value).sort((one, other) => indexOf(other) - indexOf(one));
  return [...edits.filter(({ value }) => value), ...removals];
}

type Placed = Omit<Stored, 'by' | 'changed'>;

/** What several members' files say alike is left in one. */
function editsOf(placed: Placed, marked: Marked, signature: Signature, how: 'write' | 'remove'): HeldEdit[] {
  return [
    editOf(placed, marked, signature, how === 'write'),
    ...placed.twins.map((twin) => editOf(twin, marked, signature, false)),
  ];
}

const sections = { mark: 'marks', rule: 'rules', gate: 'gates' } as const;

function editOf(placed: Placed, { entry }: Marked, signature: Signature, writes: boolean): HeldEdit {
  const { decision, holder, index, path, unplaced } = placed;
  const signed = <Content>(content: Content) => (writes ? { ...content, ...signature } : undefined);
  switch (decision.kind) {
    case 'comment': {
      const { use, text, deduct, line } = decision;
      return { holder, list: 'comments', index, value: signed({ file: path, line, unplaced, use, text, deduct }) };
    }
    case 'adjustment': {
      const { kind: _, ...content } = decision;
      return { holder, list: 'adjustments', index, value: signed(content) };
    }
    case 'attempt': {
      const choice = { number: decision.number, of: entry?.attempts.length, by: signature.by };
      return { holder, setting: 'attempt', value: writes ? choice : undefined };
    }
    case 'patch': {
      // Its files are staff's work, so they stay, and the entry says that they do not count.
      const { deduct, why } = decision;
      return { holder, setting: 'patch', value: { deduct, why, dropped: writes ? undefined : true, ...signature } };
    }
    case 'refuseRepairs':
      return { holder, setting: 'refuseRepairs', value: signed({ why: decision.why }) };
    default: {
      const { kind, id, ...content } = decision;
      return { holder, section: sections[kind], key: id, value: signed(content) };
    }
  }
}
