import type { ComponentChildren } from 'preact';
import { count } from '../../text/words.ts';
import type { Reusable, Ruling } from '../protocol.ts';
import { decide, edit, isEditable, remove, show } from './actions.ts';
import { listed } from './groups.ts';
import { open, position } from './navigation.ts';
import { Badges, Sentence } from './parts.tsx';
import type { Choice, Choices } from './picker.tsx';
import { questions } from './questions.ts';
import { standingOf } from './remarks.ts';
import { type Dialog, state, update } from './state.ts';
import { describe, flagNames, placeOf, withSign } from './words.ts';

/** What each picker offers. */
export const choicesOf: Record<Extract<Dialog, { kind: 'pick' }>['list'], () => Choices> = {
  student: () => ({
    title: 'Find a student',
    first: Math.max(0, position()),
    choices: listed().map((row) => ({
      text: [row.label, row.id, row.pending && 'unmarked', row.status, ...row.flags.map((flag) => flagNames[flag])]
        .filter((word) => word && word !== 'graded')
        .join(' '),
      content: (
        <>
          <span>
            {row.label} <span class="soft">{row.id}</span>
          </span>
          <Badges row={row} />
          <span class="number points">{row.earned ?? '–'}</span>
        </>
      ),
      choose: () => void open(row.key),
    })),
  }),

  scope() {
    const [rubric, students] = [state.group?.rubric ?? [], listed()];
    const scope = (scope: string, title: string, left: number): Choice =>
      choice(title, `${left} left`, () => update({ scope }));
    const left = (id: string): number => students.filter(({ unmarked }) => unmarked.includes(id)).length;
    const flagged = students.filter(({ flags, status }) => flags.length > 0 || status === 'ungraded');
    return {
      title: 'What are you working through?',
      choices: [
        scope('any', 'All criteria', students.filter(({ pending }) => pending).length),
        ...rubric
          .filter(({ id, manual }) => manual || left(id) > 0)
          .map(({ id, title }) => scope(`criterion:${id}`, title, left(id))),
        scope('attention', 'Needs attention: to decide, changed, refused or faulty', flagged.length),
      ],
    };
  },

  criterion: () => ({
    title: 'Set points, with a reason',
    choices: (state.group?.rubric ?? []).map(({ id, title, points }) =>
      choice(title, `${resultOf(id)?.earned ?? '–'} / ${points}`, () => decide('mark', id), id),
    ),
  }),

  gate: () => ({
    title: 'Open or close a gate',
    empty: 'No criterion has a gate.',
    choices: (state.group?.rubric ?? [])
      .filter(({ gated }) => gated)
      .map(({ id, title }) => choice(title, resultOf(id)?.gate, () => decide('gate', id), id)),
  }),

  rule: () => ({
    title: 'Waive or confirm a rule',
    empty: 'No rules were checked.',
    choices: (state.student?.rules ?? [])
      .toSorted((one, other) => Number(other.findings.length > 0) - Number(one.findings.length > 0))
      .map((rule) => {
        const { label, tone } = standingOf(rule);
        return choice(rule.title, <span class={`badge ${tone}`}>{label}</span>, () => decide('rule', rule.id), rule.id);
      }),
  }),

  reusable: () => ({
    title: 'Edit a reusable comment',
    choices: [
      ...reusableChoices((was) => show({ kind: 'reusable', was })),
      choice('New reusable comment…', '', () => show({ kind: 'reusable' })),
    ],
  }),

  settle: () => ({
    title: 'Settle',
    empty: 'Nothing here waits to be settled.',
    choices: questions().flatMap(({ answers }) => answers.map(({ label, give }) => choice(label, '', give))),
  }),

  edit: () => givenChoices('Edit', edit, isEditable),
  remove: () => givenChoices('Remove', remove),
};

/** The most used first. */
export function reusableChoices(choose: (comment: Reusable) => void): Choice[] {
  return (state.group?.reusable ?? [])
    .toSorted((one, other) => other.uses - one.uses)
    .map((each) => {
      const aside = (
        <>
          {!!each.deduct && <span class="badge bad">{withSign(-each.deduct)}</span>} {count(each.uses, 'student')}
        </>
      );
      return choice(each.text, aside, () => choose(each), each.id);
    });
}

function givenChoices(title: string, act: typeof edit, fits = (_: Ruling) => true): Choices {
  return {
    title,
    empty: 'Staff have given this student nothing yet.',
    choices: (state.student?.given ?? [])
      .filter(({ decision }) => fits(decision))
      .map(({ decision, by }) => {
        const place = decision.kind === 'comment' ? placeOf(decision) : '';
        return choice(describe(decision), `${place} ${by}`, () => act(decision), place);
      }),
  };
}

function choice(text: string, aside: ComponentChildren, choose: () => void, alias = ''): Choice {
  const content = (
    <>
      <span>
        <Sentence text={text} />
      </span>
      <span class="soft number">{aside}</span>
    </>
  );
  return { text: `${text} ${alias}`, content, choose };
}

function resultOf(id: string) {
  return state.student?.criteria.find((each) => each.id === id);
}
