import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Job } from '../grading/examiner.ts';
import type { TestPlan } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Evidence } from '../model/evidence.ts';
import { type Connection, jobQueue } from './connection.ts';
import { type Answer, beatMs, type RunAnnouncement } from './protocol.ts';
import { RunStore } from './run-store.ts';
import { Workers } from './workers.ts';

/** Submissions are held in memory from when they are read until they are saved. */
const mostInFlight = 1024;
const leastInFlight = 8;
const pollMs = 50;
/** A run that is silent for so long has died, and Redis drops all that it sent. */
const leaseMs = 5 * 60_000;
/** These retries are for a worker's trouble with Redis. What kills workers is counted in the store. */
const jobOptions = { attempts: 5, backoff: 1000, removeOnComplete: true };

/** The instructor's end of the queue: it hands jobs to workers, and brings back their evidence. */
export class Dispatcher {
  readonly workers: Workers;
  /** Wide enough for every worker to find its next job waiting. */
  readonly limit: LimitFunction = pLimit(leastInFlight);
  private readonly store: RunStore;
  private readonly waiting = new Map<string, (answer: Answer | Error) => void>();
  private opening: Promise<Queue> | undefined;
  private closing: Promise<void> | undefined;
  private failure: Error | undefined;
  private tickets = 0;

  constructor(
    private readonly connection: Connection,
    private readonly call: RunAnnouncement,
    private readonly plan: TestPlan,
    tell: (sentence: string) => void,
  ) {
    this.store = new RunStore(connection, randomUUID());
    this.workers = new Workers(connection.address.shown, call.timeoutMs, tell);
  }

  /** Trouble with the queue is a DiagnosticError, which stops the run and leaves nobody ungraded. */
  async examine(job: Job): Promise<Evidence> {
    if (this.failure) throw this.failure;
    const ticket = `job-${++this.tickets}`;
    const answer = await new Promise<Answer | Error>((settle) => {
      this.waiting.set(ticket, settle);
      this.send(ticket, job).catch((error) => this.fail(error));
    });
    if (answer instanceof Error) throw answer;
    if ('diagnostics' in answer) throw new DiagnosticError(answer.diagnostics);
    if ('fault' in answer) throw new Error(answer.fault);
    return answer.evidence;
  }

  close(): Promise<void> {
    this.closing ??= (async () => {
      this.fail(new Error('The run was stopped'));
      try {
        const queue = await this.opening;
        if (queue) await this.store.remove().finally(() => queue.close());
      } catch {
        // The store expires by itself.
      }
      this.connection.redis.disconnect();
    })();
    return this.closing;
  }

  private async send(ticket: string, job: Job): Promise<void> {
    this.opening ??= this.open();
    const queue = await this.opening;
    await this.store.post(ticket, job);
    if (!this.failure) await queue.add('examine', {}, { ...jobOptions, jobId: ticket });
  }

  /** Left until the first job, so that a run with nothing to examine sends nothing. */
  private async open(): Promise<Queue> {
    await this.store.open(this.call, this.plan, leaseMs);
    const queue = jobQueue(this.connection, this.store.runId);
    this.watch(queue).catch((error) => this.fail(error));
    return queue;
  }

  private async watch(queue: Queue): Promise<void> {
    for (let round = 0; !this.failure; round++) {
      if (round % (beatMs / pollMs) === 0) await this.takeStock(queue);
      for (const [ticket, answer] of await this.store.takeAnswers([...this.waiting.keys()])) {
        this.settle(ticket, answer);
      }
      await sleep(pollMs);
    }
  }

  private async takeStock(queue: Queue): Promise<void> {
    if (!(await this.store.renew(leaseMs))) {
      throw new Error('Redis no longer holds this run. It was emptied, or this machine slept');
    }
    this.workers.update(await this.store.heartbeats(), this.waiting.size > 0, performance.now());
    this.limit.concurrency = Math.min(mostInFlight, leastInFlight + Math.ceil(1.5 * this.workers.slots));
    const [failed] = await queue.getFailed(0, 0);
    if (failed) throw new Error(`workers could not use it (${failed.failedReason})`);
  }

  private settle(ticket: string, answer: Answer | Error): void {
    this.waiting.get(ticket)?.(answer);
    this.waiting.delete(ticket);
  }

  private fail(error: unknown): void {
    const { address, redis } = this.connection;
    const reason = redis.status === 'ready' ? address.describe(error) : 'the connection was lost';
    this.failure ??=
      error instanceof DiagnosticError
        ? error
        : new DiagnosticError({
            message: `The queue at ${address.shown} failed during the run: ${reason}.`,
            fix: 'When it works, run the same command again. Finished students are saved.',
          });
    for (const ticket of this.waiting.keys()) this.settle(ticket, this.failure);
  }
}
