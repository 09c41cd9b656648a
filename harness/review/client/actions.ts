import type { Ruling, Spot } from '../protocol.ts';
import { scopedCriterion } from './navigation.ts';
import { remarks, remarksAtCursor } from './remarks.ts';
import { expectedMark, save, saveOfMark } from './saving.ts';
import { type Dialog, focusSource, state, update } from './state.ts';
import { describe, givenFor, givenOf } from './words.ts';

export function moveTo({ file = state.file, line = 1 }: Spot): void {
  const count = state.files.length;
  if (count === 0) return;
  const wrapped = (file + count) % count;
  update({ file: wrapped, line: Math.max(1, Math.min(line, state.files[wrapped]?.lines.length ?? 1)) });
  focusSource();
}

export function moveToRemark(by: 1 | -1): void {
  const all = by > 0 ? remarks() : remarks().reverse();
  const next = all.find(({ file, line }) => by * (file - state.file || line - state.line) > 0) ?? all[0];
  if (next) moveTo(next);
  else update({ notice: 'Nothing is said of any line.' });
}

/** The criterion that is being marked across the class, or else the first without a mark. */
export function focusPoints(): void {
  const manual = state.group?.rubric.filter((each) => each.manual).map(({ id }) => id) ?? [];
  const scoped = scopedCriterion();
  const id = scoped ?? manual.find((each) => !expectedMark(each)) ?? manual[0];
  if (id === undefined) update({ notice: 'No criterion is marked by staff. To override one, press o.' });
  else if (manual.includes(id)) document.getElementById(`points-${id}`)?.focus();
  else decide('mark', id);
}

export function focusPointsAfter(id: string): void {
  const manual = state.group?.rubric.filter((each) => each.manual) ?? [];
  const next = scopedCriterion() ? undefined : manual[manual.findIndex((each) => each.id === id) + 1];
  if (next) document.getElementById(`points-${next.id}`)?.focus();
  else focusSource();
}

export function show(dialog: Dialog): void {
  update({ dialog, notice: undefined });
}

export function commentOnLine(): void {
  const { file, line, files } = state;
  show({ kind: 'comment', spot: !files[file] ? {} : files[file].lines.length > 0 ? { file, line } : { file } });
}

export function decide(about: 'mark' | 'rule' | 'gate', id: string): void {
  show({ kind: 'decision', about, id, was: about === 'mark' ? expectedMark(id) : givenFor(about, id)?.decision });
}

export function decideRule(): void {
  const here = [...new Set(remarksAtCursor().flatMap((each) => ('rule' in each ? each.rule.id : [])))];
  if (here[0] && here.length === 1) decide('rule', here[0]);
  else show({ kind: 'pick', list: 'rule' });
}

/** The others are made in the files, or by answering a question. They can only be removed here. */
export function isEditable(decision: Ruling): decision is Extract<Ruling, { id: string } | { kind: 'comment' }> {
  return 'id' in decision || decision.kind === 'comment';
}

export function edit(was: Ruling): void {
  if (!isEditable(was)) return;
  if (was.kind === 'mark') decide('mark', was.id);
  else if (was.kind !== 'comment') show({ kind: 'decision', about: was.kind, id: was.id, was });
  else if (!was.use) show({ kind: 'comment', spot: { file: was.file, line: was.line }, was });
  else show({ kind: 'reusable', was: state.group?.reusable.find(({ id }) => id === was.use) });
}

export function remove(shown: Ruling): void {
  // Points that were typed just before the click are on their way.
  const was = (shown.kind === 'mark' && saveOfMark(shown.id) && expectedMark(shown.id)) || shown;
  update({ notice: `Removed: ${describe(was)}` });
  save({ was });
  focusSource();
}

/** The one comment on this line, or else a choice among all that staff have given. */
export function editOrRemove(list: 'edit' | 'remove'): void {
  const here = remarksAtCursor().flatMap((each) => ('comment' in each ? [each.comment.decision] : []));
  if (here[0] && here.length === 1) ({ edit, remove })[list](here[0]);
  else show({ kind: 'pick', list });
}

/** A patch is asked about by itself. */
export function toKeep(): Ruling[] {
  return (
    state.student?.given.flatMap(({ changed, decision }) => (changed && decision.kind !== 'patch' ? [decision] : [])) ??
    []
  );
}

export function keepMarks(): void {
  const seen = toKeep();
  if (seen.length > 0) save(undefined, { seen });
  else
    update({
      notice: givenOf('patch')[0]?.changed
        ? 'A patch is kept or dropped by itself: press t.'
        : 'Nothing here was given for an earlier version.',
    });
  focusSource();
}
