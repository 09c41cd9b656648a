import { messageOf } from '../../model/diagnostic.ts';
import type { MarkChange, Ruling, SaveOutcome } from '../protocol.ts';
import { isListed, isSame, subjectOf } from '../same.ts';
import { ask } from './api.ts';
import { type Save, state, update } from './state.ts';
import { criterionOf, describe, faultIn, givenFor, numberIn, rowOf } from './words.ts';

/** Counts answers to changes. What was fetched while it moved may be older than what is shown. */
export let epoch = 0;
let sending = false;

/** Saves a change to the student who is shown. The marker goes on at once; a failure stays on the screen. */
export function save(change: MarkChange | undefined, more: Partial<Save> = {}): void {
  if (!state.student) return;
  const next = { key: state.student.row.key, digest: state.student.digest, change, ...more };
  update({ saves: [...state.saves.filter((old) => !old.problem || !haveOneSubject(old, next)), next] });
  void sendAll();
}

/** Saves what is in the points field. What is no mark is kept as a failure, so that it is not lost either. */
export function commitTyping(): void {
  const { id = '', was, text } = state.typing ?? {};
  if (text === undefined) return;
  const problem = text.trim() && faultIn(text, 0, criterionOf(id)?.points ?? 0);
  const points = numberIn(text);
  const why = was?.kind === 'mark' ? was.why : undefined;
  const now: Ruling | undefined = points === undefined ? undefined : { kind: 'mark', id, points, why };
  state.typing = { id, was: problem ? was : now };
  if (problem) save({ was }, { typed: { id, text }, problem: { message: problem } });
  else if (!isSame(was, now)) save({ was, now });
  else update({ saves: state.saves.filter((each) => !each.problem || each !== saveOfMark(id)) });
}

/** The latest change to this student's mark that is not yet in the file. */
export function saveOfMark(id: string): Save | undefined {
  return state.saves.findLast((each) => each.key === state.key && keyedSubjectOf(each) === `mark ${id}`);
}

/** The mark as it will be once what is on its way has arrived. */
export function expectedMark(id: string): Ruling | undefined {
  const latest = saveOfMark(id);
  return latest && !latest.problem ? latest.change?.now : givenFor('mark', id)?.decision;
}

/** After a conflict, this is the marker's decision to replace the other's, or to stand beside it in a list. */
export function retry(failed: Save): void {
  const { change, problem } = failed;
  const either = change?.now ?? change?.was;
  if (problem?.theirs && either) {
    failed.change = { ...change, was: isListed(either) ? undefined : problem.theirs[0]?.decision };
  }
  if (state.student?.row.key === failed.key) failed.digest = state.student.digest;
  failed.problem = undefined;
  update();
  void sendAll();
}

export function discard(failed: Save): void {
  update({ saves: state.saves.filter((each) => each !== failed) });
}

export async function undo(): Promise<void> {
  const { key: meant } = state;
  while (isSaving()) await new Promise((resolve) => setTimeout(resolve, 20));
  if (state.key !== meant) return;
  const last = state.done.findLast(({ key }) => key === state.key);
  const { was, now } = last?.change ?? {};
  const either = now ?? was;
  if (!either) return update({ notice: 'There is nothing to undo for this student.' });
  update({ done: state.done.filter((each) => each !== last), notice: `Undoing: ${describe(either)}` });
  save({ was: now, now: was }, { undoes: true });
}

export function isSaving(): boolean {
  return state.saves.some(({ problem }) => !problem);
}

/** Shows how things stand after a change. */
export function take({ student, reusable }: SaveOutcome, wereHidden: boolean): void {
  epoch++;
  if (state.group) state.group.reusable = reusable;
  if (!student || wereHidden !== state.hideNames) return;
  Object.assign(rowOf(student.row.key) ?? {}, student.row);
  // Another version of the submission comes with its files, at the next refresh.
  if (student.row.key === state.key && student.digest === state.student?.digest) state.student = student;
}

/** One at a time, so that changes arrive in the order in which they were made. */
async function sendAll(): Promise<void> {
  if (sending) return;
  sending = true;
  const waiting = (): Save | undefined => state.saves.find(({ problem }) => !problem);
  for (let next = waiting(); next; next = waiting()) {
    const sent = next;
    sent.problem = await send(sent);
    // A later change to the same thing was made against this one, and takes its place.
    const heir = sent.problem && state.saves.find((each) => !each.problem && haveOneSubject(each, sent));
    if (heir) heir.change = { ...heir.change, was: sent.change?.was };
    update({ saves: state.saves.filter((each) => each !== sent || (sent.problem && !heir)) });
  }
  sending = false;
}

async function send(sent: Save): Promise<Save['problem']> {
  const { key, digest, change } = sent;
  const { hideNames } = state;
  try {
    const outcome = await ask<SaveOutcome>(`students/${key}/${change ? 'change' : 'keep'}`, { digest, ...change });
    take(outcome, hideNames);
    if (outcome.kind === 'refused') return { message: outcome.message };
    if (outcome.kind === 'conflict') return { message: 'Somebody else changed this first.', theirs: outcome.theirs };
    if (outcome.change && !sent.undoes) state.done.push({ ...sent, change: outcome.change });
    return undefined;
  } catch (error) {
    return { message: messageOf(error) };
  }
}

function haveOneSubject(one: Save, other: Save): boolean {
  return one.key === other.key && keyedSubjectOf(one) !== undefined && keyedSubjectOf(one) === keyedSubjectOf(other);
}

function keyedSubjectOf({ change, typed }: Save): string | undefined {
  const either = change?.now ?? change?.was;
  return typed ? `mark ${typed.id}` : either && !isListed(either) ? subjectOf(either) : undefined;
}
