import { Buffer } from 'node:buffer';
import { decodeText, type Text } from '../model/text.ts';

const intRange = { least: -(2 ** 31), most: 2 ** 31 - 1 };
const notSpace = /[^ \t-\r]/g;
const patterns = {
  word: /[^ \t-\r]*/y,
  char: /./sy,
  line: /[^\n]*\n?/y,
  int: /[+-]?\d*/y,
  // Like libstdc++, this takes all that could begin a number, so `1e+` is consumed and then refused.
  number: /[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d*)?|\.)?/y,
};

/** Reads as `std::cin` does. */
export class InputStream {
  failed = false;
  /** One character a byte, since C++ reads bytes. */
  #bytes = '';
  #at = 0;

  /** `refill` gives whole lines, so that nothing read spans two calls, or undefined at the end of the input. */
  constructor(private readonly refill: () => Buffer | undefined) {}

  word(): Text {
    return this.#start() ? textOf(this.#take(patterns.word)) : '';
  }

  char(): Text {
    return this.#start() ? textOf(this.#take(patterns.char)) : '';
  }

  int(): number {
    return this.#start() ? this.#within(this.#take(patterns.int), intRange.least, intRange.most) || 0 : 0;
  }

  number(): number {
    return this.#start() ? this.#within(this.#take(patterns.number), -Number.MAX_VALUE, Number.MAX_VALUE) : 0;
  }

  line(): Text {
    this.failed ||= !this.#fill();
    return this.failed ? '' : textOf(this.#take(patterns.line).replace(/\n$/, ''));
  }

  more(): boolean {
    while (!this.failed && this.#fill()) {
      notSpace.lastIndex = this.#at;
      this.#at = notSpace.exec(this.#bytes)?.index ?? this.#bytes.length;
      if (this.#at < this.#bytes.length) return true;
    }
    return false;
  }

  #start(): boolean {
    this.failed = !this.more();
    return !this.failed;
  }

  #fill(): boolean {
    if (this.#at < this.#bytes.length) return true;
    this.#bytes = this.refill()?.toString('latin1') ?? '';
    this.#at = 0;
    return this.#bytes !== '';
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const taken = pattern.exec(this.#bytes)?.[0] ?? '';
    this.#at += taken.length;
    return taken;
  }

  #within(digits: string, least: number, most: number): number {
    const value = digits === '' ? Number.NaN : Number(digits);
    this.failed = !(value >= least && value <= most);
    return Number.isNaN(value) ? 0 : Math.min(Math.max(value, least), most);
  }
}

function textOf(bytes: string): Text {
  return /[\x80-\xff]/.test(bytes) ? decodeText(Buffer.from(bytes, 'latin1')) : bytes;
}
