import { grouped } from '../../model/grouped.ts';
import { count } from '../../text/words.ts';
import type { AttemptView, MarkChange, StudentView } from '../protocol.ts';
import { isListed, subjectOf } from '../same.ts';
import { save } from './saving.ts';
import { focusSource, state } from './state.ts';
import { describe, givenOf } from './words.ts';

/** Something that keeps a grade out of the gradebook. Each answer is one edit. */
export interface Question {
  text: string;
  answers: { label: string; give(): void }[];
}

export function questions(): Question[] {
  const { student } = state;
  return student && !student.fault ? [...aboutAttempts(student), ...aboutPatch(), ...aboutClashes(student)] : [];
}

function aboutAttempts({ accident, attempts }: StudentView): Question[] {
  if (!accident) return [];
  const labelOf = ({ number, at, files, counts }: AttemptView): string => {
    const facts = [files !== undefined && count(files, 'file'), at?.slice(0, 16).replace('T', ' ')].filter(Boolean);
    const which = attempts.length > 1 ? `attempt ${number}` : 'it';
    return `Count ${which}${counts ? ' as it is' : ''}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}`;
  };
  const why = 'The work was not handed in as the assignment asks.';
  const answers = [
    ...attempts.map((each) => answer(labelOf(each), { now: { kind: 'attempt', number: each.number } })),
    answer('Give no points', { now: { kind: 'adjustment', id: 'not-handed-in', forfeit: 'all', why } }),
  ];
  return [{ text: accident, answers }];
}

function aboutPatch(): Question[] {
  return givenOf('patch')
    .filter(({ changed }) => changed)
    .map(({ decision: was, by }) => ({
      text: `${by} patched an earlier upload, and this one was graded without that. ${describe(was)}`,
      answers: [
        answer('Drop the patch', { was }),
        answer('Keep the patch: its files replace the new ones', { was, now: was }),
      ],
    }));
}

function aboutClashes({ given, row }: StudentView): Question[] {
  if (!row.flags.includes('waiting')) return [];
  const keyed = given.filter(({ decision }) => !isListed(decision));
  const clashes = [...grouped(keyed, ({ decision }) => subjectOf(decision)).values()].filter((all) => all.length > 1);
  return clashes.map((all) => ({
    text: "The members' files disagree, and a group has one mark. To set a member apart, add an adjustment.",
    answers: all.map(({ decision: was, by }) => answer(`Remove ${describe(was)}, by ${by}`, { was })),
  }));
}

function answer(label: string, change: MarkChange): Question['answers'][number] {
  return {
    label,
    give() {
      save(change);
      focusSource();
    },
  };
}
