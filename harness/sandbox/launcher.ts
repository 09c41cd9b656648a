import type { Socket } from 'node:net';
import { execa } from 'execa';
import { encodeMessage, messageReader } from './protocol.ts';

/** supervisor/launcher.c has these by number. */
const orders = { start: 0, send: 1, close: 2 };
const newsOfEnd = 2;

/** To a process that answers each message with one. */
export interface Connection {
  pid: number;
  exchange(message: Buffer): Promise<Buffer>;
  /** Ends its stdin, and waits for it to end. */
  close(): Promise<void>;
}

interface Listener {
  onReply(reply: Buffer): void;
  onEnd(reason: string): void;
}

/** Starts sandboxes through one small process, since a fork of Node holds everything up for milliseconds. */
export class Launcher {
  private readonly listeners = new Map<number, Listener>();
  private running: ReturnType<Launcher['start']> | undefined;
  private lastId = 0;

  constructor(private readonly supervisor: string) {}

  async connect(command: string[]): Promise<Connection> {
    this.running ??= this.start();
    const { order, keepWaiting } = this.running;
    const id = ++this.lastId;
    let awaited: { resolve(reply: Buffer): void; reject(error: Error): void } | undefined;
    let failure: Error | undefined;
    const ended = new Promise<string>((onEnd) => {
      this.listeners.set(id, { onReply: (reply) => awaited?.resolve(reply), onEnd });
    }).then((reason) => {
      failure ??= new Error(`The supervisor ended: ${reason}`, { cause: reason });
      awaited?.reject(failure);
    });
    const ask = (kind: number, what: string[] | Buffer): Promise<Buffer> =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        awaited = { resolve, reject };
        order(encodeMessage([kind, id, what]));
      });
    keepWaiting();
    return {
      pid: (await ask(orders.start, command)).readUInt32LE(),
      exchange: (message) => ask(orders.send, message),
      close() {
        failure ??= new Error('The sandbox was closed.');
        order(encodeMessage([orders.close, id]));
        return ended;
      },
    };
  }

  async close(): Promise<void> {
    await this.running?.close();
  }

  private start() {
    // Detached, so that Ctrl-C cannot kill a sandbox before it has cleared up. The end of its stdin tells it that we are gone.
    const child = execa(this.supervisor, ['launch'], {
      env: {},
      extendEnv: false,
      cwd: '/',
      stderr: 'ignore',
      detached: true,
      buffer: false,
      reject: false,
    });
    // With no sandbox open, it is no reason for Node to stay.
    const keepWaiting = (isWanted = this.listeners.size > 0): void => {
      for (const each of [child, child.stdout as Socket]) each[isWanted ? 'ref' : 'unref']();
    };
    const end = (id: number, reason: string): void => {
      this.listeners.get(id)?.onEnd(reason);
      this.listeners.delete(id);
      keepWaiting();
    };
    child.stdin.on('error', () => {});
    child.stdout.on(
      'data',
      messageReader((news) => {
        const [id, rest] = [news.readUIntLE(8, 6), news.subarray(16)];
        if (news[0] === newsOfEnd) end(id, rest.toString().trim());
        else this.listeners.get(id)?.onReply(rest);
      }),
    );
    const ended = child.then(({ originalMessage, signal, exitCode }) => {
      this.running = undefined;
      for (const id of this.listeners.keys()) end(id, originalMessage || signal || `status ${exitCode}`);
    });
    return {
      order: (message: Buffer) => void child.stdin.write(message),
      keepWaiting,
      close() {
        keepWaiting(true);
        child.stdin.end();
        return ended;
      },
    };
  }
}
