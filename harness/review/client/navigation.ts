import { messageOf } from '../../model/diagnostic.ts';
import { count } from '../../text/words.ts';
import type { ClassView, FileView, StudentRow, StudentView } from '../protocol.ts';
import { isUnmarkedIn } from '../unmarked.ts';
import { ask } from './api.ts';
import { claim, claimNext } from './claims.ts';
import { chooseNames } from './hidden-names.ts';
import { commitTyping, epoch, saved } from './saving.ts';
import { focusSource, state, update } from './state.ts';
import { dropWaiting, holding } from './turns.ts';
import { rowOf } from './words.ts';

/** Opens the student in the address, or else the first who is unmarked and whom nobody has open. */
export function start(): Promise<void> {
  return holding(async () => {
    await refreshClass();
    if (!state.group) return dropWaiting('The class could not be loaded.');
    const named = rowOf(state.key ?? location.hash.slice(1));
    const key =
      named?.key ?? (await claimNext(state.scope).catch(() => undefined))?.key ?? state.group?.students[0]?.key;
    if (key) await open(key, 'replaceState');
  });
}

/** The address holds a key, never an id, so the browser's history names nobody. */
export function open(key: string, entry: 'pushState' | 'replaceState' = 'pushState'): Promise<void> {
  commitTyping();
  history[entry](null, '', `/#${key}`);
  return holding(async () => {
    update({ dialog: undefined });
    update({ key, student: undefined, files: [], line: 1, typing: undefined, notice: undefined, company: [] });
    focusSource();
    await Promise.all([claim(key), saved().then(refreshStudent)]);
    if (!state.student) dropWaiting('This student could not be loaded.');
  });
}

export function openPrevious(): void {
  const previous = state.group?.students[position() - 1];
  if (previous) void open(previous.key);
  else dropWaiting('This is the first student.');
}

/** The server chooses, since it knows whom others have open. Without a `scope`, marked students count too. */
export function openNext(scope?: string): Promise<void> {
  commitTyping();
  return holding(async () => {
    try {
      const { key, taken } = await claimNext(scope);
      const others = `${count(taken, 'student')} whom another marker or tab has open`;
      if (key) await open(key);
      else if (taken > 0) dropWaiting(`Nobody is left but ${others}.`);
      else if (!scope) dropWaiting('This is the last student.');
      else dropWaiting(`Nobody else ${scope === 'attention' ? 'needs attention' : 'is unmarked'}.`);
      if (key && taken > 0 && !scope) update({ notice: `Passed over ${others}.` });
    } catch (error) {
      update({ trouble: messageOf(error) });
      dropWaiting('The next student could not be loaded.');
    }
  });
}

export function isUnmarked(row: StudentRow): boolean {
  return isUnmarkedIn(state.scope, row);
}

export function scopedCriterion(): string | undefined {
  return /^criterion:(.*)/.exec(state.scope)?.[1];
}

export function position(): number {
  return state.group?.students.findIndex(({ key }) => key === state.key) ?? -1;
}

export function toggleNames(): void {
  commitTyping();
  chooseNames(!state.hideNames);
  update({ dialog: undefined });
  update({ hideNames: !state.hideNames, group: undefined, student: undefined, files: [], typing: undefined });
  void start();
}

/** Brings in what other markers have done. */
export async function refresh(): Promise<void> {
  await (state.group ? Promise.all([refreshClass(), refreshStudent()]) : start());
}

function refreshClass(): Promise<void> {
  return fetchCurrent(async () => ({ group: await ask<ClassView>('class') }));
}

function refreshStudent(): Promise<void> {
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
