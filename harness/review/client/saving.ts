import { messageOf } from '../../model/diagnostic.ts';
import type { MarkChange, Ruling, SaveOutcome } from '../protocol.ts';
import { isListed, isRival, isSame, subjectOf } from '../same.ts';
import { ask } from './api.ts';
import { take } from './fetching.ts';
import { type Save, state, type Undoable, update } from './state.ts';
import { criterionOf, faultIn, givenFor, numberIn, summaryOf } from './words.ts';

let sending: Promise<void> | undefined;

/** Saves a change to the student who is shown. The marker goes on at once; a failure stays on the screen. */
export function save(change: MarkChange | undefined, more: Partial<Save> = {}): void {
  if (!state.student) return;
  const { row, digest } = state.student;
  const alike = change?.now && rivalsOf(change.now);
  const next: Save = {
    edit: crypto.randomUUID(),
    key: row.key,
    digest,
    change: change && { ...change, alike },
    ...more,
  };
  for (const old of state.saves) if (old.problem && haveOneSubject(old, next)) discard(old);
  state.history.push({ key: next.key, edit: next.edit, summary: summaryOf(next) });
  update({ saves: [...state.saves, next] });
  void saved();
}

/** Saves what is in the points field. What is no mark is kept as a failure, so that it is not lost either. */
export function commitTyping(): void {
  const { id = '', was, text } = state.typing ?? {};
  if (text === undefined) return;
  const problem = text.trim() && faultIn(text, 0, criterionOf(id)?.points ?? 0);
  const points = numberIn(text);
  // A reason explains the points that it was written for.
  const why = was?.kind === 'mark' && was.points === points ? was.why : undefined;
  const now: Ruling | undefined = points === undefined ? undefined : { kind: 'mark', id, points, why };
  state.typing = { id, was: problem ? was : now };
  if (problem) save({ was }, { typed: { id, text }, problem: { message: problem } });
  // The same points, typed again, keep a mark that was given for an earlier version.
  else if (!isSame(was, now) || (now && !saveOfMark(id) && givenFor('mark', id)?.changed)) save({ was, now });
  else for (const each of state.saves) if (each.problem && each === saveOfMark(id)) discard(each);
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
    const alike = problem.theirs.filter(({ decision }) => isRival(decision, either)).length;
    failed.change = { ...change, alike, was: isListed(either) ? undefined : problem.theirs[0]?.decision };
  }
  if (state.student?.row.key === failed.key) failed.digest = state.student.digest;
  failed.problem = undefined;
  // It is done now, so it is the first to be undone.
  state.history = [...historyWithout(failed), { key: failed.key, edit: failed.edit, summary: summaryOf(failed) }];
  update();
  void saved();
}

export function discard(failed: Save): void {
  update({ saves: state.saves.filter((each) => each !== failed), history: historyWithout(failed) });
}

/** Sends what is waiting, and ends when each change is either saved or shown as failed. */
export async function saved(): Promise<void> {
  while (isSaving()) {
    sending ??= sendAll().finally(() => {
      sending = undefined;
    });
    await sending;
  }
}

export function isSaving(): boolean {
  return state.saves.some(({ problem }) => !problem);
}

/** One at a time, so that changes arrive in the order in which they were made. */
async function sendAll(): Promise<void> {
  const waiting = (): Save | undefined => state.saves.find(({ problem }) => !problem);
  for (let next = waiting(); next; next = waiting()) {
    const sent = next;
    sent.problem = await send(sent);
    // A later change to the same thing was made against this one, and takes its place.
    const heir = sent.problem && state.saves.find((each) => !each.problem && haveOneSubject(each, sent));
    if (heir) {
      heir.change = { ...heir.change, was: sent.change?.was };
      state.history = historyWithout(sent);
    }
    update({ saves: state.saves.filter((each) => each !== sent || (sent.problem && !heir)) });
  }
}

async function send(sent: Save): Promise<Save['problem']> {
  const { edit, key, digest, change, seen } = sent;
  const { hideNames } = state;
  try {
    const outcome = await ask<SaveOutcome>(`students/${key}/${change ? 'change' : 'keep'}`, {
      edit,
      digest,
      seen,
      ...change,
    });
    await take(outcome, hideNames);
    if (outcome.kind === 'refused') return { message: outcome.message };
    if (outcome.kind === 'conflict') return { message: 'Somebody else changed this first.', theirs: outcome.theirs };

    return undefined;
  } catch (error) {
    return { message: messageOf(error) };
  }
}

/** How many the marker knows of, counting their own that are on the way. */
function rivalsOf(decision: Ruling): number {
  const coming = state.saves.filter(({ key, problem }) => key === state.key && !problem).map(({ change }) => change);
  const count = (all: (Ruling | undefined)[]): number => all.filter((each) => each && isRival(each, decision)).length;
  return count([...(state.student?.given ?? []).map((each) => each.decision), ...coming.map((each) => each?.now)]);
}

function historyWithout({ edit }: Save): Undoable[] {
  return state.history.filter((each) => !('edit' in each) || each.edit !== edit);
}

function haveOneSubject(one: Save, other: Save): boolean {
  return one.key === other.key && keyedSubjectOf(one) !== undefined && keyedSubjectOf(one) === keyedSubjectOf(other);
}

function keyedSubjectOf({ change, typed }: Save): string | undefined {
  const either = change?.now ?? change?.was;
  return typed ? `mark ${typed.id}` : either && !isListed(either) ? subjectOf(either) : undefined;
}
