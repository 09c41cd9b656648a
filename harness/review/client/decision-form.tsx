import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruling } from '../protocol.ts';
import { remove } from './actions.ts';
import { Form, type FormDraft, Modal, useDraft } from './modal.tsx';
import { SaveButton, Sentence } from './parts.tsx';
import { save } from './saving.ts';
import { type Dialog, state } from './state.ts';
import { criterionOf, criterionTitle, faultIn, numberIn, totalPoints } from './words.ts';

type Props = Extract<Dialog, { kind: 'decision' }>;
/** `lost` holds criteria's ids, a line each. */
type Fields = FormDraft<'choice' | 'points' | 'lost' | 'name' | 'why'>;

const options = {
  mark: {},
  rule: { passed: 'Waive it', failed: 'Confirm that it is broken' },
  gate: { open: 'Open: the criterion counts', closed: 'Close: it does not count' },
  adjustment: { points: 'Add or deduct points', some: 'Forfeit some criteria', all: 'Forfeit everything' },
};

/** A mark or an override, a rule, a gate or an adjustment, with its reason. */
export function DecisionForm(props: Props): JSX.Element {
  const { about, id, was } = props;
  const draft = useDraft(`${state.key} ${about} ${id}`, startingValues(props));
  const [fault, setFault] = useState<string>();
  const { choice } = draft.values;
  const rule = state.student?.rules.find((each) => about === 'rule' && each.id === id);
  const needsWhy = about !== 'rule' && !(about === 'mark' && criterionOf(id)?.manual);
  const titles = {
    mark: `${criterionOf(id)?.manual ? 'Mark' : 'Override'}: ${criterionTitle(id)}`,
    rule: `Rule: ${rule?.title ?? id}`,
    gate: `Gate: ${criterionTitle(id)}`,
    adjustment: state.student?.row.group ? `Adjustment for ${state.student.row.label} alone` : 'Adjustment',
  };

  function submit(): void {
    const now = decisionIn(props, draft.values);
    if (typeof now === 'string') {
      document.querySelector<HTMLElement>('dialog [name=points]')?.focus();
      setFault(now);
    } else if (needsWhy && !draft.values.why.trim()) {
      document.querySelector<HTMLElement>('dialog textarea')?.focus();
      setFault('Give the reason. The student reads it.');
    } else {
      draft.finish();
      save({ was, now });
    }
  }
  function removeIt(old: Ruling): void {
    draft.finish();
    remove(old);
  }
  return (
    <Modal title={titles[about]}>
      <Form onSubmit={submit} fault={fault}>
        {rule?.findings.slice(0, 3).map(({ sentence }, index) => (
          <p key={index} class="soft">
            <Sentence text={sentence} />
          </p>
        ))}
        {Object.entries(options[about]).map(([value, label]) => (
          <label key={value} class="inline">
            <input
              type="radio"
              name="choice"
              checked={choice === value}
              data-first={choice === value || undefined}
              onChange={() => draft.set('choice', value)}
            />
            {label}
          </label>
        ))}
        {(about === 'mark' || choice === 'points') && (
          <label class="inline">
            Points <input class="short" data-first={about === 'mark' || undefined} {...draft.field('points')} />
            <span class="soft">{about === 'mark' ? `of ${criterionOf(id)?.points}` : 'negative to deduct'}</span>
          </label>
        )}
        {choice === 'some' && <Forfeits draft={draft} />}
        <label>
          Reason, which the student reads{needsWhy ? '' : ' (optional)'}
          <textarea rows={2} {...draft.field('why')} />
        </label>
        {about === 'adjustment' && (
          <label class="inline">
            Its name in reports <input {...draft.field('name')} />
          </label>
        )}
        <div class="row">
          <SaveButton />
          {was && (
            <button type="button" onClick={() => removeIt(was)}>
              Remove
            </button>
          )}
        </div>
      </Form>
    </Modal>
  );
}

function Forfeits({ draft }: { draft: Fields }): JSX.Element {
  const lost = draft.values.lost.split('\n').filter(Boolean);
  const toggle = (id: string): string[] => (lost.includes(id) ? lost.filter((each) => each !== id) : [...lost, id]);
  return (
    <fieldset>
      <legend>Criteria whose points are lost</legend>
      {state.group?.rubric.map(({ id, title }) => (
        <label key={id} class="inline">
          <input
            type="checkbox"
            checked={lost.includes(id)}
            onChange={() => draft.set('lost', toggle(id).join('\n'))}
          />
          {title}
        </label>
      ))}
    </fieldset>
  );
}

function startingValues({ about, was }: Props): Fields['values'] {
  const choice = Object.keys(options[about])[0] ?? '';
  const blank = { choice, points: '', lost: '', name: 'adjustment', why: '' };
  if (!was || !('id' in was)) return blank;
  const values = { ...blank, why: was.why ?? '' };
  if (was.kind === 'rule') return { ...values, choice: was.verdict };
  if (was.kind === 'gate') return { ...values, choice: was.open ? 'open' : 'closed' };
  const points = String(was.points ?? '');
  if (was.kind === 'mark') return { ...values, points };
  const { id: name, forfeit = 'points' } = was;
  return Array.isArray(forfeit)
    ? { ...values, name, choice: 'some', lost: forfeit.join('\n') }
    : { ...values, name, choice: forfeit, points };
}

/** Or what is wrong. */
function decisionIn({ about: kind, id }: Props, values: Fields['values']): Ruling | string {
  const { choice, lost } = values;
  const [why, points = 0] = [values.why.trim() || undefined, numberIn(values.points)];
  if (kind === 'rule') return { kind, id, verdict: choice === 'passed' ? 'passed' : 'failed', why };
  if (kind === 'gate') return { kind, id, open: choice === 'open', why };
  if (kind === 'mark') return faultIn(values.points, 0, criterionOf(id)?.points ?? 0) ?? { kind, id, points, why };
  const name = values.name.trim().replace(/\s+/g, '-');
  if (!/^[a-z\d]([\w.-]*[\w-])?$/i.test(name)) return 'Give it a name of letters, digits and hyphens.';
  if (choice === 'all') return { kind, id: name, forfeit: 'all', why };
  if (choice === 'some') return lost ? { kind, id: name, forfeit: lost.split('\n'), why } : 'Choose the criteria.';
  return faultIn(values.points, -totalPoints(), totalPoints()) ?? { kind, id: name, points, why };
}
