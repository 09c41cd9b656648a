import { Buffer, isUtf8 } from 'node:buffer';

/**
 * Bytes held as a string, without loss. Valid UTF-8 is decoded; any other byte b becomes the lone surrogate
 * U+DC00 + b. So two texts are equal exactly when their bytes are, and a text survives JSON.
 */
export type Text = string;

/** Files by their relative path, written with forward slashes. */
export type FileSet = Record<string, Text>;

const strayByteBase = 0xdc00;
const strayByte = /([\udc80-\udcff])/u;

export function decodeText(bytes: Uint8Array): Text {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (isUtf8(buffer)) return buffer.toString('utf8');
  const parts: string[] = [];
  let validFrom = 0;
  for (let at = 0; at < buffer.length; ) {
    const lead = buffer[at] as number;
    const length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0x80 || isUtf8(buffer.subarray(at, at + length))) {
      at += length;
    } else {
      parts.push(buffer.toString('utf8', validFrom, at), String.fromCharCode(strayByteBase + lead));
      validFrom = ++at;
    }
  }
  return parts.join('') + buffer.toString('utf8', validFrom);
}

export function encodeText(text: Text): Buffer {
  if (!strayByte.test(text)) return Buffer.from(text);
  const parts = text.split(strayByte);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - strayByteBase) : Buffer.from(part))),
  );
}

/** The byte that a character stands for, if it is one that was not valid UTF-8. */
export function strayByteOf(character: string): number | undefined {
  return strayByte.test(character) ? character.charCodeAt(0) - strayByteBase : undefined;
}

/** Undoes what Windows editors and git's autocrlf do to a text file. */
export function withPlainLineEndings(text: Text): Text {
  return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}
