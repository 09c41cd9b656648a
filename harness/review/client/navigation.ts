import { messageOf } from '../../model/diagnostic.ts';
import type { ClassView, FileView, StudentRow, StudentView } from '../protocol.ts';
import { ask } from './api.ts';
import { commitTyping, epoch } from './saving.ts';
import { focusSource, state, update } from './state.ts';
import { rowOf } from './words.ts';

/** Opens the student in the address, or else the first who is unmarked. */
export async function start(): Promise<void> {
  await refreshClass();
  const students = state.group?.students ?? [];
  const first = rowOf(state.key ?? location.hash.slice(1)) ?? students.find(isUnmarked) ?? students[0];
  if (first) await open(first.key, 'replaceState');
}

/** The address holds a key, never an id, so the browser's history names nobody. */
export async function open(key: string, entry: 'pushState' | 'replaceState' = 'pushState'): Promise<void> {
  commitTyping();
  history[entry](null, '', `/#${key}`);
  // Nothing can be marked until the new student is there, so a quick key never lands on the old one.
  update({ key, student: undefined, files: [], line: 1, typing: undefined, dialog: undefined, notice: undefined });
  focusSource();
  await refreshStudent();
}

export function step(by: 1 | -1): void {
  const next = state.group?.students[position() + by];
  if (next) void open(next.key);
  else update({ notice: `This is the ${by > 0 ? 'last' : 'first'} student.` });
}

export function openNextUnmarked(): void {
  const students = state.group?.students ?? [];
  const next = [...students.slice(position() + 1), ...students.slice(0, Math.max(0, position()))].find(isUnmarked);
  if (next) void open(next.key);
  else update({ notice: `Nobody else ${state.scope === 'attention' ? 'needs attention' : 'is unmarked'}.` });
}

export function isUnmarked({ pending, unmarked, flags, status }: StudentRow): boolean {
  if (state.scope === 'attention') return flags.length > 0 || status === 'ungraded';
  return state.scope === 'any' ? pending : unmarked.includes(scopedCriterion() ?? '');
}

export function scopedCriterion(): string | undefined {
  return /^criterion:(.*)/.exec(state.scope)?.[1];
}

export function position(): number {
  return state.group?.students.findIndex(({ key }) => key === state.key) ?? -1;
}

export function toggleNames(): void {
  commitTyping();
  sessionStorage.setItem('hideNames', String(!state.hideNames));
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
