import type { Job as QueuedJob, Worker } from 'bullmq';
import type { Examiner, Job } from '../grading/examiner.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { isFinal } from '../model/evidence.ts';
import type { Cores } from '../sandbox/cores.ts';
import { type Connection, keyPrefix } from './connection.ts';
import type { Answer } from './protocol.ts';
import type { RunStore } from './run-store.ts';

const mostStarts = 3;

export interface ConsumerSettings {
  store: RunStore;
  examiner: Examiner;
  slots: number;
  timeoutMs: number;
  /** Shared by all of a worker's consumers. */
  slotsOfWorker: Cores;
}

/** One worker's service of one run. */
export class Consumer {
  examined = 0;
  private readonly worker: Worker;
  private readonly taken = new Set<Promise<unknown>>();
  /** The part of each taken job that does not wait for Redis to come back. */
  private readonly underWay = new Set<Promise<unknown>>();
  private state: 'working' | 'draining' | 'ended' = 'working';

  constructor(
    private readonly connection: Connection,
    private readonly settings: ConsumerSettings,
  ) {
    this.worker = new connection.bullmq.Worker(settings.store.runId, (queued) => kept(this.taken, this.take(queued)), {
      connection: { ...connection.address.clientOptions(), disconnectTimeout: 100 },
      prefix: keyPrefix,
      concurrency: settings.slots,
      lockDuration: settings.timeoutMs,
      stalledInterval: Math.ceil(settings.timeoutMs / 2),
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
      // Seconds. A timer as long as this may outlive a close.
      drainDelay: 1,
    });
    // BullMQ would print these whole. The worker's own connection tells when Redis is away.
    this.worker.on('error', () => {});
  }

  /** Takes no more jobs, and finishes those that it has. It does not return while Redis is away. */
  async drain(): Promise<void> {
    if (this.state !== 'working') return;
    this.state = 'draining';
    // BullMQ's own wait ends by connecting again, even after a close, which would keep the process alive.
    await this.worker.pause(true);
    await Promise.allSettled(this.taken);
  }

  /** Drops whatever is under way, which other workers then take. */
  async end(): Promise<void> {
    this.state = 'ended';
    await this.worker.close(true);
    await this.settings.examiner.close();
    await Promise.allSettled(this.underWay);
  }

  private async take(queued: QueuedJob): Promise<void> {
    const isDone = await kept(this.underWay, this.attempt(queued.id as string)).catch((error) => {
      throw new Error(this.connection.address.describe(error));
    });
    if (isDone) return;
    await queued.moveToWait(queued.token);
    throw new this.connection.bullmq.WaitingError();
  }

  /** False hands the job back. */
  private async attempt(ticket: string): Promise<boolean> {
    const { store, slotsOfWorker } = this.settings;
    const begin = async (): Promise<boolean> => {
      if (this.state !== 'working') return false;
      const job = await store.job(ticket);
      if (!job) return true;
      const answer =
        (await store.countStart(ticket, 1)) > mostStarts
          ? { fault: `A worker died each of the ${mostStarts} times that it was examined.` }
          : await this.examine(job);
      if (!this.canTrust(answer)) {
        await store.countStart(ticket, -1);
        return false;
      }
      await store.answer(ticket, answer);
      this.examined++;
      return true;
    };
    // A job that was under way when a worker died runs alone: if it kills this one too, no other is blamed.
    return (await store.countStart(ticket, 0)) > 0 ? slotsOfWorker.alone(begin) : slotsOfWorker.shared(begin);
  }

  private async examine(job: Job): Promise<Answer> {
    try {
      return { evidence: await this.settings.examiner.examine(job) };
    } catch (error) {
      return error instanceof DiagnosticError ? { diagnostics: error.diagnostics } : { fault: messageOf(error) };
    }
  }

  /** The signal that stops a worker may have been sent to its programs too, as when a machine shuts down. */
  private canTrust(answer: Answer): boolean {
    if (this.state !== 'draining') return this.state === 'working';
    if (!('evidence' in answer) || !isFinal(answer.evidence)) return false;
    return Object.values(answer.evidence.cases).every(({ verdict }) => verdict !== 'crashed');
  }
}

/** Keeps work in a set until it ends. */
function kept<Value>(set: Set<Promise<unknown>>, work: Promise<Value>): Promise<Value> {
  set.add(work);
  return work.finally(() => set.delete(work));
}
