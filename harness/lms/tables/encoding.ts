import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { decodeText, encodeText } from '../../model/text.ts';
import { utf16Of } from '../../text/file-text.ts';

/** A way between bytes and text that loses nothing: encoding what was decoded gives the same bytes, mark and all. */
export interface Encoding {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

/** What is no Unicode is taken as Windows-1252, as Excel saves it. Latin-1 keeps the five bytes which that lacks. */
export function encodingOf(bytes: Buffer): Encoding {
  const wide = utf16Of(bytes);
  const isMarked = bytes.toString('hex', 0, 3) === 'efbbbf';
  if (!wide && (isMarked || isUtf8(bytes))) return { decode: decodeText, encode: encodeText };
  const name = wide ?? (iconv.decode(bytes, 'windows-1252').includes('\ufffd') ? 'latin1' : 'windows-1252');
  return {
    decode: (some) => iconv.decode(some, name, { stripBOM: false }),
    encode: (text) => iconv.encode(text, name),
  };
}
