import { messageOf } from '../../model/diagnostic.ts';
import type { ClassView, FileView, SaveOutcome, StudentView } from '../protocol.ts';
import { ask } from './api.ts';
import { state, update } from './state.ts';
import { rowOf } from './words.ts';

/** Counts answers to changes. What was fetched while it moved may be older than what is shown. */
let epoch = 0;

/** Shows how things stand after a change. */
export async function take({ student, reusable }: SaveOutcome, wereHidden: boolean): Promise<void> {
  epoch++;
  if (state.group) state.group.reusable = reusable;
  if (!student || wereHidden !== state.hideNames) return;
  Object.assign(rowOf(student.row.key) ?? {}, student.row);
  if (student.row.key === state.key && student.filesVersion === state.student?.filesVersion) state.student = student;
  // Other work comes with its files.
  else if (student.row.key === state.key && state.student) await refreshStudent();
  // What a group was given changes its other members' rows.
  if (student.row.group) await refreshClass();
}

export function refreshClass(): Promise<void> {
  return fetchCurrent(async () => ({ group: await ask<ClassView>('class') }));
}

export function refreshStudent(): Promise<void> {
  return fetchCurrent(async () => {
    const { key, student: shown, files: shownFiles } = state;
    const student = await ask<StudentView>(`students/${key}/view`);
    const isSame = student.filesVersion === shown?.filesVersion;
    const files = isSame ? shownFiles : await ask<FileView[]>(`students/${key}/files`);
    if (key !== state.key) return {};
    // What is being typed was meant for the version that is still on the screen.
    if (shown && shown.digest !== student.digest && (state.dialog || state.typing?.text !== undefined)) return {};
    return { student, files, file: state.file < files.length ? state.file : 0 };
  });
}

/** Asks again if a change or the hiding of names has overtaken the answer. */
async function fetchCurrent(fetchSome: () => Promise<Parameters<typeof update>[0]>): Promise<void> {
  const [before, wereHidden] = [epoch, state.hideNames];
  try {
    const found = await fetchSome();
    if (before !== epoch || wereHidden !== state.hideNames) return await fetchCurrent(fetchSome);
    update({ ...found, trouble: undefined });
  } catch (error) {
    update({ trouble: messageOf(error) });
  }
}
