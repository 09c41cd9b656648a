import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../model/diagnostic.ts';
import { count } from '../../text/words.ts';
import type { Reusable, Ruling, SaveOutcome, Spot, Wording } from '../protocol.ts';
import { ask } from './api.ts';
import { reusableChoices } from './choices.tsx';
import { take } from './fetching.ts';
import { Form, type FormDraft, Modal, useDraft } from './modal.tsx';
import { refresh } from './navigation.ts';
import { SaveButton } from './parts.tsx';
import { ChoiceList, pointingAt, selectionAfter } from './picker.tsx';
import { save, saved } from './saving.ts';
import { state, update } from './state.ts';
import { holding } from './turns.ts';
import { bestMatches, describeWording, faultIn, numberIn, placeOf, totalPoints, wordingOf } from './words.ts';

type WordingDraft = FormDraft<'text' | 'deduct'>;

/** Typing both writes a new comment and searches the reusable ones. */
export function CommentForm({ spot, was }: { spot: Spot; was?: Ruling }): JSX.Element {
  const draft = useWording(
    `${state.key} comment ${JSON.stringify(was)}`,
    was?.kind === 'comment' ? wordingOf(was) : undefined,
  );
  const [{ at, query }, select] = useState({ at: -1, query: '' });
  const [fault, setFault] = useState<string>();
  const give = (content: Partial<Wording> & { use?: string }, share?: boolean): void => {
    draft.finish();
    save({ was, now: { kind: 'comment', ...spot, ...content }, share });
  };
  const reusable = reusableChoices(({ id }) => give({ use: id }));
  const found = bestMatches(reusable, draft.values.text);
  const selected = query === draft.values.text ? at : -1;

  function submit(share: boolean): void {
    const problem = faultInWording(draft);
    if (problem) setFault(problem);
    else give(wordingIn(draft), share);
  }
  const onSubmit = (event: Event): void => {
    const share = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey);
    if (found[selected] && event.target instanceof HTMLTextAreaElement) found[selected].choose();
    else submit(share);
  };
  return (
    <Modal title={`Comment on ${placeOf(spot) || 'the whole submission'}`}>
      <Form onSubmit={onSubmit} fault={fault}>
        <label>
          What the student reads
          <textarea
            data-first
            rows={3}
            {...draft.field('text')}
            {...pointingAt(found, selected)}
            onKeyDown={(event) =>
              select({ at: selectionAfter(event, selected, -1, found.length - 1), query: draft.values.text })
            }
          />
        </label>
        <div class="row">
          <Deduction draft={draft} />
          <SaveButton />
          <button type="button" onClick={() => submit(true)}>
            Save to reuse <kbd>Ctrl+Enter</kbd>
          </button>
        </div>
      </Form>
      {found.length > 0 && (
        <p class="soft">
          Or use one of these: type to search, then <kbd>↓</kbd> and <kbd>Enter</kbd>
        </p>
      )}
      <ChoiceList label="Reusable comments" choices={found} at={selected} />
    </Modal>
  );
}

/** This bears on many students, so it stays open until it is saved. */
export function ReusableForm({ was: opened }: { was?: Reusable }): JSX.Element {
  const draft = useWording(`reusable ${opened?.id}`, opened);
  const [was, setWas] = useState<Wording | undefined>(opened && { text: opened.text, deduct: opened.deduct });
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const uses = state.group?.reusable.find(({ id }) => id === opened?.id)?.uses ?? 0;

  async function send(now: Wording | undefined): Promise<void> {
    const problem = now && faultInWording(draft);
    if (problem) return setFault(problem);
    setBusy(true);
    try {
      await saved();
      const edit = crypto.randomUUID();
      const outcome = await ask<SaveOutcome>('reusable', { edit, id: opened?.id, was, now });
      await take(outcome, state.hideNames);
      if (outcome.kind === 'refused') throw new Error(outcome.message);
      if (outcome.kind === 'conflict') {
        setWas(outcome.wording);
        const theirs = outcome.wording ? `changed it to ${describeWording(outcome.wording)}` : 'deleted it';
        throw new Error(`Somebody else ${theirs}. Save again to replace theirs.`);
      }
      draft.finish();
      const wording = now ?? was;
      if (wording)
        state.history.push({
          edit,
          summary: `${now ? 'Saving' : 'Deleting'} the reusable comment ${describeWording(wording)}`,
        });
      const changed = `The comment is changed for ${count(outcome.uses ?? 0, 'student')}.`;
      update({ notice: !now ? 'The comment is deleted.' : opened ? changed : 'The comment is ready to use.' });
      await refresh();
    } catch (error) {
      const message = `Not saved. ${messageOf(error)}`;
      setFault(message);
      setBusy(false);
      update({ notice: message });
    }
  }
  return (
    <Modal title={opened ? 'Edit a reusable comment' : 'New reusable comment'}>
      <Form onSubmit={() => isBusy || holding(() => send(wordingIn(draft)))} fault={fault}>
        {uses > 0 && <p class="remark warn">This changes it for the {count(uses, 'student')} it is given to.</p>}
        <label>
          What students read
          <textarea data-first rows={3} {...draft.field('text')} />
        </label>
        <div class="row">
          <Deduction draft={draft} />
          <SaveButton label={isBusy ? 'Saving…' : 'Save'} />
          {opened && uses === 0 && (
            <button type="button" onClick={() => isBusy || holding(() => send(undefined))}>
              Delete
            </button>
          )}
        </div>
        <p class="soft">The deduction is taken once from a student, however often they get the comment.</p>
      </Form>
    </Modal>
  );
}

function Deduction({ draft }: { draft: WordingDraft }): JSX.Element {
  return (
    <label class="inline">
      Deduct <input inputMode="decimal" class="short" placeholder="0" {...draft.field('deduct')} />
    </label>
  );
}

function useWording(form: string, wording: Wording | undefined): WordingDraft {
  return useDraft(form, { text: wording?.text ?? '', deduct: String(wording?.deduct ?? '') });
}

/** "-2" can only mean a deduction of 2. */
function deductionIn({ values }: WordingDraft): string {
  return values.deduct.trim().replace(/^[-−]/, '') || '0';
}

function wordingIn(draft: WordingDraft): Wording {
  return { text: draft.values.text.trim(), deduct: numberIn(deductionIn(draft)) || undefined };
}

function faultInWording(draft: WordingDraft): string | undefined {
  return draft.values.text.trim() ? faultIn(deductionIn(draft), 0, totalPoints()) : 'Write the comment first.';
}
