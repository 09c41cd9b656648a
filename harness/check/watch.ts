import { watch as watchFolder } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { VisibleResult } from '../model/result.ts';
import type { CheckSession, RunFirst } from './check.ts';
import type { Work } from './read-work.ts';

export interface Watcher {
  /** A check begins. Any that was under way has been given up. */
  onStart(): void;
  /** How what failed in `before` does now, ahead of the rest. */
  onRetried(now: VisibleResult, before: VisibleResult): void;
  onResult(result: VisibleResult, work: Work): Promise<void>;
}

const pollMs = 200;
const settleMs = 20;

/** Checks the work whenever it changes, until the signal stops it or a check cannot be made. It always throws. */
export async function watch(session: CheckSession, watcher: Watcher, stop: AbortSignal): Promise<never> {
  try {
    return await checkEachVersion(session, watcher, stop);
  } finally {
    await session.close();
  }
}

async function checkEachVersion(session: CheckSession, watcher: Watcher, stop: AbortSignal): Promise<never> {
  let before: VisibleResult | undefined;
  let work = await session.read();
  for (;;) {
    const round = new AbortController();
    const signal = AbortSignal.any([stop, round.signal]);
    const current = work;
    watcher.onStart();
    const first = before && failuresOf(before, watcher);
    const checking = session.check(current.submission, signal, first).then(async (result) => {
      signal.throwIfAborted();
      before = result;
      await watcher.onResult(result, current);
      session.prepare();
    });
    const changed = nextVersion(session, current, signal);
    try {
      work = await Promise.race([changed, checking.then(() => changed)]);
    } finally {
      round.abort();
      await Promise.allSettled([checking, changed]);
    }
  }
}

/** Only what the audience was shown is tried first, so this tells them nothing new of a hidden case. */
function failuresOf(before: VisibleResult, watcher: Watcher): RunFirst | undefined {
  const cases = before.cases.filter(({ verdict }) => verdict !== 'passed').map(({ id }) => id);
  const rules = before.rules.filter(({ verdict }) => verdict === 'failed').map(({ id }) => id);
  if (cases.length + rules.length === 0) return undefined;
  return { cases, rules, onResult: (now) => watcher.onRetried(now, before) };
}

/**
 * Waits until what would be taken from the student differs, and has stopped changing. Reading it again and again sees
 * every way of saving, and works on shared folders (WSL's, Docker's), which send no events. An event only ends the pause.
 */
async function nextVersion(session: CheckSession, current: Work, signal: AbortSignal): Promise<Work> {
  const known = versionOf(current);
  let last: string | undefined = known;
  for (let pause = pollMs; ; ) {
    await pauseFor(pause, last === known ? [...current.sources.values()] : [], signal);
    const started = performance.now();
    const work = await session.read().catch(unlessMidSave);
    const version = work && versionOf(work);
    if (work && version !== known && version === last) return work;
    last = version;
    // A folder that is slow to read is read less often.
    pause = Math.max(version === known ? pollMs : settleMs, Math.min(2000, 10 * (performance.now() - started)));
  }
}

/** Ends early when one of these files changes. Their folders are watched, since many editors save by renaming. */
async function pauseFor(ms: number, files: string[], signal: AbortSignal): Promise<void> {
  const over = new AbortController();
  const options = { signal: AbortSignal.any([signal, over.signal]) };
  const end = (): void => over.abort();
  try {
    for (const folder of new Set(files.map((file) => dirname(file))))
      watchFolder(folder, options, (_, name) => files.includes(join(folder, name ?? '')) && end()).on(
        'error',
        () => {},
      );
  } catch {
    // A folder has gone, or the system can watch no more.
  }
  await sleep(ms, undefined, options).catch(() => signal.throwIfAborted());
  end();
}

function versionOf({ submission: { files, origins, copies, refusal } }: Work): string {
  return digestOf({ files, origins, copies, refusal });
}

/** A file, or the folder itself, can vanish between being listed and being read. */
function unlessMidSave(error: NodeJS.ErrnoException): undefined {
  if (error instanceof DiagnosticError || error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined;
  throw error;
}
