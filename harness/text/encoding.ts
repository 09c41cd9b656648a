import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { decodeText, encodeText } from '../model/text.ts';

/** A way between bytes and text that loses nothing: encoding what was decoded gives the same bytes, mark and all. */
export interface Encoding {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

/** What is no Unicode is taken as Windows-1252, as Excel saves it. Latin-1 keeps the five bytes which that lacks. */
export function encodingOf(bytes: Buffer): Encoding {
  const isMarked = bytes.toString('hex', 0, 3) === 'efbbbf';
  const legacy = () => named(iconv.decode(bytes, 'windows-1252').includes('\ufffd') ? 'latin1' : 'windows-1252');
  return utf16Of(bytes) ?? (isMarked || isUtf8(bytes) ? { decode: decodeText, encode: encodeText } : legacy());
}

/** By the rule of YAML 1.2: a mark, or a zero in the first character. */
export function utf16Of(bytes: Buffer): Encoding | undefined {
  const [, little, big] = (bytes.length % 2 === 0 && /^(fffe|..00)|^(feff|00)/.exec(bytes.toString('hex', 0, 2))) || [];
  return little || big ? named(little ? 'utf-16le' : 'utf-16be') : undefined;
}

function named(name: string): Encoding {
  return {
    decode: (bytes) => iconv.decode(bytes, name, { stripBOM: false }),
    encode: (text) => iconv.encode(text, name),
  };
}
