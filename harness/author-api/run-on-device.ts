import type { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import type { Text } from '../model/text.ts';
import type { Ending } from '../model/transcript.ts';
import { InputStream } from './input-stream.ts';
import { Misuse, refusePromise } from './misuse.ts';
import type { Console, Reference } from './types.ts';

/** What a console is attached to: a case, or a terminal. Whatever one of these throws ends the run. */
export interface Device {
  args: readonly string[];
  /** One or more whole lines; undefined at the end of the input. Throws `outOfInput` to stop the run as waiting. */
  read(): Buffer | undefined;
  write(stream: 'stdout' | 'stderr', text: Text): void;
  readFile(path: string): Text | undefined;
  writeFile(path: string, content: Text): void;
  /** The reference keeps catching what ends its run. Only the owner of the process can stop it now. */
  abandon?(reason: unknown): void;
}

export const outOfInput: Error = new Error('The input has run out, which ends the run. Do not catch this.');
const catchesAllowed = 1000;

export function runOnDevice(reference: Reference, device: Device): Ending {
  let stop: { reason: unknown } | undefined;
  let catches = 0;

  // Once the run has ended, every use of the console throws again, so that catching changes nothing.
  function guarded<Args extends unknown[], Value>(action: (...args: Args) => Value): (...args: Args) => Value {
    return (...args) => {
      try {
        if (!stop) return action(...args);
      } catch (reason) {
        stop = { reason };
      }
      if (++catches === catchesAllowed) device.abandon?.(stop.reason);
      throw stop.reason;
    };
  }

  const input = new InputStream(() => device.read());
  const io: Console = {
    print: guarded((...values) => device.write('stdout', joined(values))),
    println: guarded((...values) => device.write('stdout', `${joined(values)}\n`)),
    printError: guarded((...values) => device.write('stderr', joined(values))),
    word: guarded(() => input.word()),
    int: guarded(() => input.int()),
    number: guarded(() => input.number()),
    char: guarded(() => input.char()),
    line: guarded(() => input.line()),
    more: guarded(() => input.more()),
    get failed() {
      return input.failed;
    },
    clear() {
      input.failed = false;
    },
    args: [...device.args],
    readFile: guarded((path) => device.readFile(posix.normalize(path))),
    writeFile: guarded((path, content) => device.writeFile(posix.normalize(path), joined([content]))),
  };

  try {
    const returned = reference(io);
    refusePromise(returned);
    if (!stop) return { kind: 'exited', status: statusOf(returned) };
  } catch (error) {
    if (!stop || error instanceof Misuse) throw error;
  }
  if (stop.reason !== outOfInput) throw stop.reason;
  return { kind: 'waiting' };
}

/** Authors' code is not type-checked here, and a stray `undefined` must not become what students have to print. */
function joined(values: unknown[]): Text {
  for (const value of values) {
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint') continue;
    throw new Misuse(`The reference prints ${kindOf(value)}.`, 'Print only strings and numbers.');
  }
  return values.join('');
}

function statusOf(returned: unknown): number {
  if (returned === undefined) return 0;
  if (Number.isInteger(returned)) return (returned as number) & 0xff;
  throw new Misuse(
    `The reference returns ${kindOf(returned)}, which is not an exit status.`,
    'Return a whole number or nothing, and print with io.print.',
  );
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (value === null || ['undefined', 'boolean', 'number'].includes(typeof value)) return `\`${value}\``;
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
