import { decodeText, type Text, withPlainLineEndings } from '../model/text.ts';

/** A file's content as it would be had no editor or checkout meddled with it. Binary files keep every byte. */
export function fileText(bytes: Buffer, { keepsReturns = false } = {}): Text {
  const wide = wideText(bytes);
  const text = wide?.startsWith('\ufeff') ? wide : decodeText(bytes);
  if (isBinary(text)) return text;
  return keepsReturns ? text.replace(/^\ufeff/, '') : withPlainLineEndings(text);
}

/** YAML is never binary, so UTF-16 is known even without its mark, and a lone CR ends a line. */
export function yamlText(bytes: Buffer): Text {
  return (wideText(bytes) ?? fileText(bytes)).replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

/** Text may hold tabs, bells and escapes, and may be in an old one-byte encoding. It holds no other control codes. */
export function isBinary(text: Text): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what marks a file as binary
  return text.includes('\0') || (/[\x01-\x06\x0e-\x1a\x1c-\x1f]/.test(text) && /[\udc80-\udcff]/u.test(text));
}

/** By the rule of YAML 1.2: a mark, or a zero in the first character. */
export function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.length % 2 === 0 ? bytes.toString('hex', 0, 2) : '';
  return /^(fffe|..00)/.test(start) ? 'utf-16le' : /^(feff|00)/.test(start) ? 'utf-16be' : undefined;
}

/** Node's own decoder, since loading iconv-lite's tables would slow every check. */
function wideText(bytes: Buffer): Text | undefined {
  const name = utf16Of(bytes);
  try {
    const text = name && new TextDecoder(name, { ignoreBOM: true, fatal: true }).decode(bytes);
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a binary file may begin like UTF-16 by chance
    return /[\0-\x06\x0e-\x1a]/.test(text ?? '') ? undefined : text;
  } catch {
    return undefined;
  }
}
