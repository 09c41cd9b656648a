import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseRunner } from '../grading/choose-runner.ts';
import type { QueueOptions, RunOptions } from '../grading/options.ts';
import { type RunSettings, resolveRun } from '../grading/settings.ts';
import type { BackEnd } from '../model/evidence.ts';
import { Cores } from '../sandbox/cores.ts';
import { buildId } from '../store/package-files.ts';
import { QueueAddress } from './address.ts';
import { connect } from './connection.ts';
import { Membership, type WorkerContext } from './membership.ts';
import { beatMs } from './protocol.ts';
import { RunStore } from './run-store.ts';

export interface WorkerOptions
  extends Pick<RunOptions, 'course' | 'cacheDir' | 'runner' | 'supervisor' | 'jobs'>,
    Pick<QueueOptions, 'onNotice'> {
  queue: string;
  /** The worker then finishes the submissions that it has, and returns. */
  signal?: AbortSignal;
}

/** The most submissions that any assignment has under way for each core. */
const submissionsPerCore = 6;

/** Examines submissions for every run on a queue, until it is stopped. */
export async function worker({ queue, signal, onNotice, ...options }: WorkerOptions): Promise<void> {
  const address = new QueueAddress(queue);
  const settings = await resolveRun(options);
  const { cores } = settings;
  const backEnd = await probeBackEnd(settings);
  const context: WorkerContext = {
    id: randomUUID(),
    name: `${hostname()} (process ${process.pid})`,
    build: buildId(),
    connection: await connect(address, true),
    options,
    cores,
    slotsOfWorker: new Cores(cores.count * submissionsPerCore),
    tell: (sentence) => onNotice?.(sentence),
  };
  const { tell } = context;
  const runs = new Map<string, Membership>();
  let trouble: string | undefined;
  const round = async (takesNewRuns: boolean): Promise<void> => {
    try {
      await attend(context, runs, takesNewRuns);
      if (trouble) tell('The queue works again.');
      trouble = undefined;
    } catch (error) {
      const reason = context.connection.redis.status === 'ready' ? address.describe(error) : 'the connection was lost';
      if (!trouble) tell(`The queue at ${address.shown} failed: ${reason}. Trying again until it works.`);
      trouble = reason;
    }
    await sleep(beatMs);
  };

  tell(`Ready for work from ${address.shown}, with --runner ${backEnd} and --jobs ${cores.count}.`);
  try {
    while (!signal?.aborted) await round(true);
    tell('Stopping when the submissions under way are done.');
    let isDrained = false;
    void Promise.allSettled([...runs.values()].map((run) => run.drain())).then(() => {
      isDrained = true;
    });
    do await round(false);
    while (!isDrained && !trouble && runs.size > 0);
  } finally {
    for (const run of runs.values()) {
      await run.end();
      await run.store.depart(context.id).catch(() => {});
    }
    context.connection.redis.disconnect();
  }
}

/** Joins the runs that are new, shows the others that this worker lives, and clears up after those that are over. */
async function attend(context: WorkerContext, runs: Map<string, Membership>, takesNewRuns: boolean): Promise<void> {
  const listed = await RunStore.all(context.connection);
  const stores = [...listed.filter(({ runId }) => !runs.has(runId)), ...[...runs.values()].map(({ store }) => store)];
  for (const store of stores) {
    const call = await store.call();
    if (!call || runs.get(store.runId)?.mustRetry) {
      await runs.get(store.runId)?.end();
      runs.delete(store.runId);
    }
    if (!call) await store.remove();
    else if (takesNewRuns && !runs.has(store.runId)) runs.set(store.runId, new Membership(context, store, call));
    await runs.get(store.runId)?.beat();
  }
}

/** A worker that cannot isolate says so as it starts, and not when a class is waiting. */
async function probeBackEnd(settings: RunSettings): Promise<BackEnd> {
  const { cacheDir } = settings;
  const runner = await chooseRunner(settings, 'required', { cacheDir, tools: [], secret: [cacheDir] });
  await runner.close();
  return runner.backEnd;
}
