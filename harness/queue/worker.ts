import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseRunner } from '../grading/choose-runner.ts';
import { coresFor, prepareCacheDir } from '../grading/open-examiner.ts';
import type { QueueOptions, RunOptions } from '../grading/options.ts';
import type { BackEnd } from '../model/evidence.ts';
import { Cores } from '../sandbox/cores.ts';
import { buildId } from '../store/package-files.ts';
import { QueueAddress } from './address.ts';
import { Attendance, type Workshop } from './attendance.ts';
import { Board } from './board.ts';
import { connect } from './connection.ts';
import { beatMs } from './protocol.ts';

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
  const backEnd = await probeBackEnd(options);
  const cores = coresFor(options);
  const workshop: Workshop = {
    id: randomUUID(),
    name: `${hostname()} (process ${process.pid})`,
    build: buildId(),
    connection: await connect(address, true),
    options,
    cores,
    floor: new Cores(cores.count * submissionsPerCore),
    tell: (sentence) => onNotice?.(sentence),
  };
  const { tell } = workshop;
  const runs = new Map<string, Attendance>();
  let trouble: string | undefined;
  const round = async (takesNewRuns: boolean): Promise<void> => {
    try {
      await attend(workshop, runs, takesNewRuns);
      if (trouble) tell('The queue works again.');
      trouble = undefined;
    } catch (error) {
      const reason = workshop.connection.redis.status === 'ready' ? address.describe(error) : 'the connection was lost';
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
      await run.board.depart(workshop.id).catch(() => {});
    }
    workshop.connection.redis.disconnect();
  }
}

/** Joins the runs that are new, shows the others that this worker lives, and clears up after those that are over. */
async function attend(workshop: Workshop, runs: Map<string, Attendance>, takesNewRuns: boolean): Promise<void> {
  const listed = await Board.all(workshop.connection);
  const boards = [...listed.filter(({ runId }) => !runs.has(runId)), ...[...runs.values()].map(({ board }) => board)];
  for (const board of boards) {
    const call = await board.call();
    if (!call || runs.get(board.runId)?.mustRetry) {
      await runs.get(board.runId)?.end();
      runs.delete(board.runId);
    }
    if (!call) await board.remove();
    else if (takesNewRuns && !runs.has(board.runId)) runs.set(board.runId, new Attendance(workshop, board, call));
    await runs.get(board.runId)?.beat();
  }
}

/** A worker that cannot isolate says so as it starts, and not when a class is waiting. */
async function probeBackEnd(options: RunOptions): Promise<BackEnd> {
  const cacheDir = await prepareCacheDir(options);
  const runner = await chooseRunner(options, 'required', { cacheDir, tools: [], secret: [cacheDir] });
  await runner.close();
  return runner.backEnd;
}
