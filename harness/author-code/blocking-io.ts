import { Buffer } from 'node:buffer';
import { readSync, writeSync } from 'node:fs';

const newline = 0x0a;
const neverChanges = new Int32Array(new SharedArrayBuffer(4));

/** Gives a function that waits for the next line, with its newline, and gives undefined at the end of the input. */
export function lineReader(descriptor: number): () => Buffer | undefined {
  const space = Buffer.allocUnsafe(65_536);
  let unread = space.subarray(0, 0);
  let ended = false;
  return () => {
    const parts: Buffer[] = [];
    while (!ended) {
      const end = unread.indexOf(newline) + 1;
      parts.push(Buffer.from(unread.subarray(0, end || undefined)));
      if (end > 0) {
        unread = unread.subarray(end);
        break;
      }
      unread = space.subarray(
        0,
        patiently(() => readSync(descriptor, space)),
      );
      ended = unread.length === 0;
    }
    const line = Buffer.concat(parts);
    return line.length > 0 ? line : undefined;
  };
}

export function writeAll(descriptor: number, bytes: Buffer): void {
  for (let at = 0; at < bytes.length; ) at += patiently(() => writeSync(descriptor, bytes, at));
}

/** A descriptor shared with another Node process may have been made non-blocking. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!['EAGAIN', 'EINTR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(neverChanges, 0, 0, 10);
    }
  }
}
