import { Buffer } from 'node:buffer';
import { mebibyte } from '../model/limits.ts';
import { decodeText, encodeText, type FileSet, type Text } from '../model/text.ts';
import { type Ending, inputLines, type Transcript, type TypedLine } from '../model/transcript.ts';
import { Misuse } from './misuse.ts';
import { type Device, outOfInput } from './run-on-device.ts';

/** What a case gives a program. */
export interface Given {
  input: string;
  /** By default `turns`. */
  typing?: 'turns' | 'at-once';
  args?: readonly string[];
  files?: FileSet;
}

const ampleLimits = { outputBytes: 64 * mebibyte, fileBytes: 64 * mebibyte };
const loneSurrogate = /\p{Cs}/u;

/** Feeds a reference one case, and keeps what it says. */
export class CaseDevice implements Device {
  readonly args: readonly string[];
  readonly #limits: typeof ampleLimits;
  readonly #lines: Text[];
  readonly #typed: TypedLine[] = [];
  readonly #printed = { stdout: '', stderr: '' };
  readonly #bytes = { stdout: 0, stderr: 0 };
  readonly #written = new Map<string, Text>();
  #handedOver = false;

  constructor(
    private readonly given: Given,
    limits = ampleLimits,
  ) {
    this.args = given.args ?? [];
    this.#limits = limits;
    this.#lines = given.typing === 'at-once' ? [] : inputLines(given.input);
  }

  read(): Buffer | undefined {
    if (this.given.typing === 'at-once') {
      if (this.#handedOver) return undefined;
      this.#handedOver = true;
      return encodeText(this.given.input);
    }
    const text = this.#lines[this.#typed.length];
    if (text === undefined) throw outOfInput;
    this.#typed.push({ at: this.#printed.stdout.length, text });
    return encodeText(`${text}\n`);
  }

  write(stream: 'stdout' | 'stderr', text: Text): void {
    this.#bytes[stream] += sizeOf(text);
    if (this.#bytes[stream] > this.#limits.outputBytes) throw flood(stream, this.#limits.outputBytes, 'output');
    this.#printed[stream] += text;
  }

  readFile(path: string): Text | undefined {
    const { files = {} } = this.given;
    return this.#written.get(path) ?? (Object.hasOwn(files, path) ? files[path] : undefined);
  }

  writeFile(path: string, content: Text): void {
    this.#written.set(path, content);
    const bytes = [...this.#written.values()].reduce((sum, text) => sum + sizeOf(text), 0);
    if (bytes > this.#limits.fileBytes) throw flood('files', this.#limits.fileBytes, 'files');
  }

  /** It holds the files named, or else all that were written. */
  transcript(ending: Ending, paths = [...this.#written.keys()]): Transcript {
    const { stdout, stderr } = this.#printed;
    const whole = asRead(stdout);
    const offsetOf = (at: number) => Math.min(asRead(stdout.slice(0, at)).length, whole.length);
    const files = paths.flatMap((path) => {
      const content = this.readFile(path);
      return content === undefined ? [] : [[path, asRead(content)]];
    });
    return {
      stdout: whole,
      typed: whole === stdout ? this.#typed : this.#typed.map(({ at, text }) => ({ at: offsetOf(at), text })),
      stderr: asRead(stderr),
      files: Object.fromEntries(files),
      ending,
    };
  }
}

/** Bytes that were printed one by one join up into characters, as they do when a real program's output is read. */
function asRead(text: Text): Text {
  return loneSurrogate.test(text) ? decodeText(encodeText(text)) : text;
}

function sizeOf(text: Text): number {
  return loneSurrogate.test(text) ? encodeText(text).length : Buffer.byteLength(text);
}

function flood(target: string, bytes: number, limit: string): Misuse {
  return new Misuse(
    `The reference writes more than ${bytes.toLocaleString('en-GB')} bytes to ${target}.`,
    `Look for a loop that never ends, such as one that ignores io.failed. If so much is meant, raise limits.${limit}.`,
  );
}
