import { closeSync, constants, openSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;
const chunk = Buffer.alloc(1 << 16);

/** Named pipes, because Node's own are sockets, on which a program cannot open /dev/stdin or /dev/stdout. */
export async function makePipes(folder: string, inputAtOnce: Buffer | undefined, outputLimit: number) {
  const [input, out, err] = ['in', 'out', 'err'].map((name) => join(folder, name)) as [string, string, string];
  await execa('mkfifo', inputAtOnce ? [out, err] : [input, out, err], { env: { PATH: defaultPath() } });
  if (inputAtOnce) writeFileSync(input, inputAtOnce);
  const keyboard = inputAtOnce ? undefined : new InputPipe(input);
  const [stdout, stderr] = [new OutputPipe(out, outputLimit), new OutputPipe(err, outputLimit)];
  const programsEnds = [openSync(input, O_RDONLY), openSync(out, O_WRONLY), openSync(err, O_WRONLY)];
  return { keyboard, stdout, stderr, programsEnds };
}

export type Pipes = Awaited<ReturnType<typeof makePipes>>;

function defaultPath(): string {
  return `/usr/bin:/bin:${process.env.PATH}`;
}

class InputPipe {
  /** Held so that writing never fails for want of a reader. */
  readonly #reader: number;
  #writer: number | undefined;
  #pending: Buffer = Buffer.alloc(0);

  constructor(private readonly path: string) {
    this.#reader = openSync(path, O_RDONLY | O_NONBLOCK);
    this.#writer = openSync(path, O_WRONLY | O_NONBLOCK);
  }

  get isAllWritten(): boolean {
    return this.#pending.length === 0;
  }

  type(bytes: Buffer): void {
    this.#pending = Buffer.concat([this.#pending, bytes]);
    this.feed();
  }

  /** Says whether anything went in. */
  feed(): boolean {
    const writer = this.#writer;
    // A program that opens /dev/stdin after the close would wait for a writer for ever.
    if (writer === undefined) closeSync(openSync(this.path, O_WRONLY | O_NONBLOCK));
    if (writer === undefined || this.isAllWritten) return false;
    const count = unlessBlocked(() => writeSync(writer, this.#pending));
    this.#pending = this.#pending.subarray(count);
    return count > 0;
  }

  end(): void {
    if (this.#writer !== undefined) closeSync(this.#writer);
    this.#writer = undefined;
  }

  close(): void {
    this.end();
    closeSync(this.#reader);
  }
}

class OutputPipe {
  length = 0;
  readonly #fd: number;
  readonly #chunks: Buffer[] = [];

  constructor(
    path: string,
    public limit: number,
  ) {
    this.#fd = openSync(path, O_RDONLY | O_NONBLOCK);
  }

  get isOverLimit(): boolean {
    return this.length > this.limit;
  }

  /** Says whether anything came out. */
  drain(): boolean {
    const before = this.length;
    while (!this.isOverLimit) {
      const count = unlessBlocked(() => readSync(this.#fd, chunk));
      if (count === 0) break;
      this.#chunks.push(Buffer.from(chunk.subarray(0, count)));
      this.length += count;
    }
    return this.length > before;
  }

  bytes(): Buffer {
    return Buffer.concat(this.#chunks, Math.min(this.length, this.limit));
  }

  close(): void {
    closeSync(this.#fd);
  }
}

function unlessBlocked(transfer: () => number): number {
  try {
    return transfer();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return 0;
    throw error;
  }
}
