import type { SavedClass } from '../class/saved-class.ts';
import { editReusableComments } from '../marks/edit-marks.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { count } from '../text/words.ts';
import { isSafeId } from '../yaml/scalars.ts';
import type { ReusableChange, Wording } from './protocol.ts';
import { isSame } from './same.ts';

type Outcome = { uses: number; made?: ReusableChange } | { theirs?: Wording };

/** Gives the id of a reusable comment that says this, and the change if one had to be `made`. */
export async function share(saved: SavedClass, wording: Wording): Promise<{ id: string; made?: ReusableChange }> {
  confirmDeduction(saved, wording);
  let id = '';
  let made: ReusableChange | undefined;
  await editReusableComments(saved.course, saved.assignment, ({ comments }) => {
    const alike = Object.keys(comments).find((each) => isSame(comments[each], wording));
    id = alike ?? freshId(wording.text, Object.keys(comments));
    if (!alike) made = { id, now: wording };
    return alike ? [] : [{ section: 'comments', key: id, value: { ...wording } }];
  });
  return { id, made };
}

/** Gives how many students have the comment, or else what it says now that somebody else has changed it. */
export async function changeReusable(saved: SavedClass, { id, was, now }: ReusableChange): Promise<Outcome> {
  if (id === undefined) return { uses: 0, made: now && (await share(saved, now)).made };
  if (now) confirmDeduction(saved, now);
  let outcome: Outcome = {};
  await editReusableComments(saved.course, saved.assignment, ({ comments, students }) => {
    const present = Object.hasOwn(comments, id) ? comments[id] : undefined;
    const uses = [...students.values()].filter((marks) => marks.comments.some(({ use }) => use === id)).length;
    outcome = isSame(present, was) || isSame(present, now) ? { uses } : { theirs: present };
    if (!isSame(present, was)) return [];
    if (!now && uses > 0) {
      const message = `This comment is given to ${count(uses, 'student')}, so it cannot be deleted.`;
      throw new DiagnosticError({ message, fix: 'Edit it, or remove it from them first.' });
    }
    outcome = { uses, made: { id, was, now } };
    return [{ section: 'comments', key: id, value: now && { ...now } }];
  });
  return outcome;
}

/** comments.yaml is sound with any deduction, but one that is too large would spoil the file of everybody who has it. */
function confirmDeduction({ assignment }: SavedClass, { deduct = 0 }: Wording): void {
  const most = assignment.rubric.reduce((sum, { points }) => sum + points, 0);
  if (deduct <= most) return;
  throw new DiagnosticError({ message: `${deduct} is out of range for a deduction.`, fix: `Give from 0 to ${most}.` });
}

/** The comment's first words, so that a marks file can be read by itself. */
function freshId(text: string, taken: string[]): string {
  const words =
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}']/gu, '')
      .match(/[a-z\d]{1,20}/g) ?? [];
  const start = words.slice(0, 4).join('-');
  const stem = isSafeId(start) ? start : 'comment';
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}
