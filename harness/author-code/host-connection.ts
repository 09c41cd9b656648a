import type { CompiledModule } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { type AuthorProcess, startAuthorProcess } from '../sandbox/author-process.ts';
import type { HostFailure, HostReply, HostTask, Request } from './host-protocol.ts';

const moduleIds = new WeakMap<CompiledModule, string>();

/** One host process, asked one thing at a time. */
export class HostConnection {
  alive = true;
  readonly #process: AuthorProcess;
  readonly #heapMb: number;
  readonly #sent = new Set<string>();
  readonly #ready: Promise<string | undefined>;
  /** Takes the next line, or undefined when the process has ended. */
  #deliver: (line?: string) => void = () => {};

  constructor(options: { heapMb: number; terminal: boolean }) {
    this.#heapMb = options.heapMb;
    this.#process = startAuthorProcess(options);
    this.#ready = this.#nextLine();
    let received = '';
    this.#process.channel.setEncoding('utf8').on('data', (chunk: string) => {
      received += chunk;
      if (!chunk.endsWith('\n')) return;
      this.#deliver(received);
      received = '';
    });
    void this.#process.ended.then(() => {
      this.alive = false;
      this.#deliver();
    });
  }

  /** Starting up does not count towards the time limit. */
  async ask(
    module: CompiledModule,
    exportName: string,
    task: HostTask,
    timeLimitMs?: number,
  ): Promise<HostReply['outcome']> {
    if ((await this.#ready) === undefined) {
      const { how, stderr } = await this.#process.ended;
      throw new Error(`The process for authors' code did not start (${how}). ${stderr}`);
    }
    const moduleId = moduleIds.get(module) ?? digestOf([module.code, module.sourceMap]);
    moduleIds.set(module, moduleId);
    const request: Request = { moduleId, module: this.#sent.has(moduleId) ? undefined : module, exportName, task };
    this.#process.channel.write(`${JSON.stringify(request)}\n`);
    this.#sent.add(moduleId);

    this.#process.hold(true);
    let timedOut = false;
    const expire = () => {
      timedOut = true;
      this.alive = false;
      this.#process.kill();
    };
    const timer = timeLimitMs === undefined ? undefined : setTimeout(expire, timeLimitMs);
    // If this process was too busy to notice a reply in time, the reply is still read before the death is.
    const line = this.alive ? await this.#nextLine() : undefined;
    clearTimeout(timer);
    if (line === undefined) return timedOut ? tooSlow(timeLimitMs as number) : this.#death();

    const { outcome, last }: HostReply = JSON.parse(line);
    if (last || timedOut) await this.close();
    else this.#process.hold(false);
    return outcome;
  }

  async close(): Promise<void> {
    this.alive = false;
    this.#process.hold(true);
    this.#process.kill();
    await this.#process.ended;
  }

  #nextLine(): Promise<string | undefined> {
    return new Promise((resolve) => {
      this.#deliver = resolve;
    });
  }

  async #death(): Promise<HostFailure> {
    const { how, outOfMemory } = await this.#process.ended;
    const message = outOfMemory
      ? `It needs more than ${this.#heapMb} MB of memory.`
      : `The process that ran it was ended (${how}).`;
    return { ok: false, message, fix: 'Look for something that grows without end.', exhausted: true };
  }
}

function tooSlow(timeLimitMs: number): HostFailure {
  return {
    ok: false,
    message: `It was still running after ${timeLimitMs / 1000} s.`,
    fix: 'Look for a loop that never ends, such as one that goes on after a read has failed.',
    exhausted: true,
  };
}
