import { messageOf } from '../../model/diagnostic.ts';
import type { SaveOutcome } from '../protocol.ts';
import { ask } from './api.ts';
import { take } from './fetching.ts';
import { open, refresh } from './navigation.ts';
import { commitTyping, discard, saved } from './saving.ts';
import { drafts, focusSource, state, update } from './state.ts';
import { holding } from './turns.ts';

/** The server remembers what each edit did, so the tab need only keep their names through a reload. */
export function keepHistory(): void {
  const unsaved = new Set(state.saves.flatMap(({ edit, problem }) => (problem ? [edit] : [])));
  const history = state.history.filter((each) => !('edit' in each && unsaved.has(each.edit)));
  sessionStorage.setItem('history', JSON.stringify(history));
}

export function restoreHistory(): void {
  state.history = JSON.parse(sessionStorage.getItem('history') ?? '[]');
}

/** Takes back the last thing that was done in this tab, and shows the student whom it was done to. */
export function undo(): Promise<void> {
  commitTyping();
  focusSource();
  return holding(async () => {
    await saved();
    const last = state.history.pop();
    if (!last) return update({ notice: 'There is nothing to undo.' });
    if (last.key && last.key !== state.key) await open(last.key);
    if ('dialog' in last) {
      drafts.set(last.form, last.values);
      return update({ dialog: last.dialog, notice: undefined });
    }
    const { edit, summary } = last;
    const failed = state.saves.find((each) => each.edit === edit);
    if (failed) {
      discard(failed);
      return update({ notice: `Discarded: ${summary}` });
    }
    try {
      const { hideNames } = state;
      const outcome = await ask<SaveOutcome>('undo', { edit });
      await take(outcome, hideNames);
      if (!outcome.student) await refresh();
      update({
        notice: outcome.kind === 'refused' ? `Not undone: ${summary}. ${outcome.message}` : `Undone: ${summary}`,
      });
    } catch (error) {
      state.history.push(last);
      update({ notice: `Not undone. ${messageOf(error)}` });
    }
  });
}
