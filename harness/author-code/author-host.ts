import type { CompiledModule, IoTest } from '../model/assignment.ts';
import { HostConnection } from './host-connection.ts';
import type { CallOutcome, Generation, HostReply, HostTask, ReferenceOutcome } from './host-protocol.ts';

export type { CallOutcome, HostFailure, ReferenceOutcome } from './host-protocol.ts';

export const defaultHeapMb = 512;

/**
 * Runs authors' functions in a child process, which starts on first use and again after it is killed. Calls may
 * overlap: they take turns. An author's mistake is an outcome; only a fault of ours is thrown.
 */
export class AuthorHost {
  readonly #timeLimitMs: number;
  readonly #heapMb: number;
  #connection?: HostConnection;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor({ timeLimitMs = 10_000, heapMb = defaultHeapMb }: { timeLimitMs?: number; heapMb?: number } = {}) {
    this.#timeLimitMs = timeLimitMs;
    this.#heapMb = heapMb;
  }

  /** Calls a view or a checker. Arguments and result travel as JSON. */
  call(module: CompiledModule, exportName: string, args: unknown[]): Promise<CallOutcome> {
    return this.#ask(module, exportName, { kind: 'call', args }, this.#timeLimitMs) as Promise<CallOutcome>;
  }

  /** Asks a generator for inputs. */
  generate(module: CompiledModule, exportName: string, job: Generation): Promise<CallOutcome> {
    return this.#ask(module, exportName, { kind: 'generate', job }, this.#timeLimitMs) as Promise<CallOutcome>;
  }

  /** A `contrary` run gets other random numbers and another date. */
  runReference(
    module: CompiledModule,
    exportName: string,
    test: IoTest,
    { contrary = false } = {},
  ): Promise<ReferenceOutcome> {
    const { input, typing, args, files, limits, compare } = test;
    const given = { input, typing, args, files };
    const task: HostTask = {
      kind: 'reference',
      given,
      limits,
      compared: compare.files,
      contrary,
      isCalled: test.kind === 'call',
    };
    // A case that gives students a long time gives it to the reference too.
    const timeLimitMs = Math.max(this.#timeLimitMs, test.ownTimeLimit ? limits.wallMs : 0);
    return this.#ask(module, exportName, task, timeLimitMs) as Promise<ReferenceOutcome>;
  }

  /** Ends the process at once. Calls that are under way, or made later, are rejected. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#connection?.close();
  }

  #ask(module: CompiledModule, exportName: string, task: HostTask, timeLimitMs: number): Promise<HostReply['outcome']> {
    const asked = this.#queue.then(() => {
      this.#refuseIfClosed();
      if (!this.#connection?.alive) this.#connection = new HostConnection({ heapMb: this.#heapMb, terminal: false });
      return this.#connection.ask(module, exportName, task, timeLimitMs).finally(() => this.#refuseIfClosed());
    });
    this.#queue = asked.catch(() => {});
    return asked;
  }

  #refuseIfClosed(): void {
    if (this.#closed) throw new Error("The host for authors' code has been closed.");
  }
}
