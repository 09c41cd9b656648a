import { isUtf8 } from 'node:buffer';
import { decodeText, encodeText } from '../../model/text.ts';

/** A way between bytes and text that loses nothing: encoding what was decoded gives the same bytes. */
export interface Encoding {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

/** Told from the mark, or else from the bytes. What is no Unicode is taken as Windows-1252, as Excel saves it. */
export function encodingOf(bytes: Buffer): Encoding {
  const startsWith = (hex: string): boolean => bytes.toString('hex', 0, 3).startsWith(hex);
  const zerosAt = (parity: number): number =>
    bytes.subarray(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (bytes.length % 2 === 0) {
    if (startsWith('feff')) return utf16be;
    // A stray zero or two do not make UTF-16.
    if (startsWith('fffe') || zerosAt(1) > zerosAt(0) + 2) return utf16le;
    if (zerosAt(0) > zerosAt(1) + 2) return utf16be;
  }
  return startsWith('efbbbf') || isUtf8(bytes) ? utf8 : windows1252;
}

const utf8: Encoding = { decode: decodeText, encode: encodeText };

const utf16le: Encoding = {
  decode: (bytes) => bytes.toString('utf16le'),
  encode: (text) => Buffer.from(text, 'utf16le'),
};

const utf16be: Encoding = {
  decode: (bytes) => utf16le.decode(Buffer.from(bytes).swap16()),
  encode: (text) => utf16le.encode(text).swap16(),
};

/** Bytes 0x80 to 0x9F, where it differs from Latin-1. Some versions of Node's own decoder ignore the difference. */
const upperBlock = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const windows1252: Encoding = {
  decode: (bytes) =>
    bytes.toString('latin1').replace(/[\x80-\x9f]/g, (character) => upperBlock.charAt(character.charCodeAt(0) - 0x80)),
  encode: (text) =>
    Buffer.from(
      text.replace(/[\u0100-\u{10ffff}]/gu, (character) =>
        upperBlock.includes(character) ? String.fromCharCode(0x80 + upperBlock.indexOf(character)) : '?',
      ),
      'latin1',
    ),
};
