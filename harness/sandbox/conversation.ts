import { decodeText, encodeText, strayByteOf, type Text } from '../model/text.ts';
import { type Ending, inputLines, type Transcript } from '../model/transcript.ts';
import type { Input } from './runner.ts';

/** A run as the pipes saw it. Offsets count bytes of `stdout`. */
export interface Conversation {
  stdout: Buffer;
  stderr: Buffer;
  typedAt: number[];
  closed?: { at: number; seen: boolean };
  ending: Ending;
}

export function toTranscript(
  { stdout: bytes, stderr, typedAt, closed, ending }: Conversation,
  input?: Input,
): Transcript {
  const stdout = decodeText(bytes);
  const indexAt = stdout.length === bytes.length ? (offset: number) => offset : indexFinder(stdout);
  const lines = typedAt.length > 0 ? inputLines(input?.text ?? '') : [];
  return {
    stdout,
    typed: typedAt.map((offset, turn) => ({ at: indexAt(offset), text: lines[turn] ?? '' })),
    ...(closed && { inputClosed: { at: indexAt(closed.at), seen: closed.seen } }),
    stderr: decodeText(stderr),
    files: {},
    ending,
  };
}

/** A typed line always ends with Enter. Input handed over at once goes in as it is. */
export function inputBytes(input: Input | undefined): Buffer {
  const text = input?.text ?? '';
  return encodeText(input?.typing === 'turns' && text !== '' && !text.endsWith('\n') ? `${text}\n` : text);
}

/** Takes offsets in rising order. One that falls inside a character is moved to its start. */
function indexFinder(text: Text): (offset: number) => number {
  let index = 0;
  let bytes = 0;
  return (offset) => {
    while (index < text.length) {
      const character = String.fromCodePoint(text.codePointAt(index) as number);
      const width = strayByteOf(character) === undefined ? Buffer.byteLength(character) : 1;
      if (bytes + width > offset) break;
      bytes += width;
      index += character.length;
    }
    return index;
  };
}
