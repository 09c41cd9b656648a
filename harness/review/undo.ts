import type { MarksEdit } from '../marks/edit-marks.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Signed, StudentMarks } from '../model/marks.ts';
import type { ReusableChange } from './protocol.ts';
import { isSame } from './same.ts';

/** One entry of a marks file before and after an edit, whole, so that undoing restores who gave it and for what. */
export interface Step {
  edit: MarksEdit;
  before?: Signed;
}

/** What one of the marker's edits did. It is empty where things already stood that way. */
export interface Done {
  student?: { id: string; steps: Step[] };
  reusable?: ReusableChange;
}

/** By the name that the page gave each edit. */
export type History = Map<string, Done>;

/** An entry that names no submission was given for the one with `digest`. */
export function stepsOf(edits: MarksEdit[], marks: StudentMarks, digest: string): Step[] {
  return edits.map((edit) => {
    const before = 'list' in edit ? listIn(marks, edit.list)[edit.index ?? -1] : entryAt(marks, edit);
    return { edit, before: before && { ...before, digest: before.digest ?? digest } };
  });
}

/** Takes back all the steps, or none if any entry is no longer as the marker left it. */
export function editsToUndo(steps: Step[], marks: StudentMarks): MarksEdit[] {
  const lists = { comments: listIn(marks, 'comments'), adjustments: listIn(marks, 'adjustments') };
  return steps.map(({ edit, before }) => {
    const [after, value] = [edit.value as Signed | undefined, before && { ...before }];
    if (!('list' in edit)) {
      const present = entryAt(marks, edit);
      if (!isSame(present, after)) throw overtaken(present?.by);
      return { ...edit, value };
    }
    if (!after) return { list: edit.list, value };
    const index = lists[edit.list].findLastIndex((each) => isSame(each, after));
    if (index < 0) throw overtaken();
    // Its twin must be found next.
    lists[edit.list][index] = undefined;
    return { list: edit.list, index, value };
  });
}

export function overtaken(by = 'Somebody else'): DiagnosticError {
  return new DiagnosticError({ message: `${by} has changed this since, so it stays.`, fix: 'Edit it if it is wrong.' });
}

function entryAt(marks: StudentMarks, { section, key }: { section: string; key: string }): Signed | undefined {
  const entries = section === 'marks' ? marks.criteria : section === 'rules' ? marks.rules : marks.gates;
  return Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** As written: a reusable comment's wording is in another file. */
function listIn(marks: StudentMarks, list: 'comments' | 'adjustments'): (Signed | undefined)[] {
  if (list === 'adjustments') return [...marks.adjustments];
  return marks.comments.map((each) => (each.use ? { ...each, text: undefined, deduct: undefined } : each));
}
