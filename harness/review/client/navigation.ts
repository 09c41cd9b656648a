import { messageOf } from '../../model/diagnostic.ts';
import { count } from '../../text/words.ts';
import type { StudentRow } from '../protocol.ts';
import { isUnmarkedIn } from '../unmarked.ts';
import { claim, claimNext } from './claims.ts';
import { refreshClass, refreshStudent } from './fetching.ts';
import { listed } from './groups.ts';
import { chooseNames } from './hidden-names.ts';
import { commitTyping, saved } from './saving.ts';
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
  const previous = listed()[position() - 1];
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
  const own = rowOf(state.key)?.group ?? state.key;
  return listed().findIndex(({ key }) => key === own);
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
