import type { HeldEdit } from '../marks/edit-marks.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import type { ReusableChange } from './protocol.ts';
import { isSame } from './same.ts';
import type { Files } from './stored-decisions.ts';

/** One entry of a marks file, in the file's own keys. */
type Written = { by?: string; digest?: string; number?: number; of?: number; dropped?: boolean };

/** One entry before and after an edit, whole, so that undoing restores who gave it and for what. */
export interface Step {
  edit: HeldEdit;
  before?: Written;
}

/** What one of the marker's edits did. It is empty where things already stood that way. */
export interface Done {
  student?: { id: string; steps: Step[] };
  reusable?: ReusableChange;
}

/** By the name that the page gave each edit. */
export type History = Map<string, Done>;

/** An entry that names no submission was given for the one with `digest`. A choice of attempt is for none. */
export function stepsOf(edits: HeldEdit[], files: Files, digest: string): Step[] {
  return edits.map((edit) => {
    const marks = files.get(edit.holder) ?? noMarks;
    const before = 'list' in edit ? listIn(marks, edit.list)[edit.index ?? -1] : entryAt(marks, edit);
    return { edit, before: !before || before.number ? before : { ...before, digest: before.digest ?? digest } };
  });
}

/** Takes back all the steps, or none if any entry is no longer as the marker left it. */
export function editsToUndo(steps: Step[], files: Files): HeldEdit[] {
  const lists = new Map<string, (Written | undefined)[]>();
  return steps.map(({ edit, before }) => {
    const marks = files.get(edit.holder) ?? noMarks;
    const [after, value] = [edit.value as Written | undefined, before && { ...before }];
    if (!('list' in edit)) {
      const present = entryAt(marks, edit);
      if (!isSame(present, after)) throw overtaken(present?.by);
      return { ...edit, value };
    }
    const { holder, list } = edit;
    if (!after) return { holder, list, value };
    const items = lists.get(`${list} ${holder}`) ?? listIn(marks, list);
    const index = items.findLastIndex((each) => isSame(each, after));
    if (index < 0) throw overtaken();
    // One just like it must be found next.
    lists.set(`${list} ${holder}`, items.with(index, undefined));
    return { holder, list, index, value };
  });
}

export function overtaken(by = 'Somebody else'): DiagnosticError {
  return new DiagnosticError({ message: `${by} has changed this since, so it stays.`, fix: 'Edit it if it is wrong.' });
}

function entryAt(marks: StudentMarks, edit: Exclude<HeldEdit, { list: string }>): Written | undefined {
  if ('section' in edit) {
    const entries = edit.section === 'marks' ? marks.criteria : edit.section === 'rules' ? marks.rules : marks.gates;
    return Object.hasOwn(entries, edit.key) ? entries[edit.key] : undefined;
  }
  if (edit.setting === 'refuseRepairs') return marks.refuseRepairs;
  if (edit.setting === 'attempt') return marks.attempt ? { number: marks.attempt, ...marks.attemptChosen } : undefined;
  if (!marks.patch) return marks.droppedPatch && { ...marks.droppedPatch, dropped: true };
  const { files: _, ...patch } = marks.patch;
  return patch;
}

/** As written: a reusable comment's wording is in another file. */
function listIn(marks: StudentMarks, list: 'comments' | 'adjustments'): (Written | undefined)[] {
  if (list === 'adjustments') return marks.adjustments;
  return marks.comments.map((each) => (each.use ? { ...each, text: undefined, deduct: undefined } : each));
}
