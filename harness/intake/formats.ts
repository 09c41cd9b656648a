import type { Bytes } from './bytes.ts';

const archiveEnding = /(\.tar)?\.(zipx?|tar|t?gz|rar|7z|t?bz2|t?xz|zst)$/i;

/** Each format's first bytes, as Latin-1. */
const signatures: [format: string, start: string][] = [
  ['zip', 'PK\x03\x04'],
  ['zip', 'PK\x05\x06'],
  ['zip', 'PK\x07\x08'],
  ['gzip', '\x1f\x8b'],
  ['rar', 'Rar!\x1a\x07'],
  ['7z', "7z\xbc\xaf'\x1c"],
  ['bzip2', 'BZh'],
  ['xz', '\xfd7zXZ\0'],
  ['zstd', '(\xb5/\xfd'],
  ['pdf', '%PDF-'],
];

/** Documents and jars are zips too, so only a name tells which files are meant to be opened. */
export function isArchiveName(name: string): boolean {
  return archiveEnding.test(name);
}

export function withoutArchiveEnding(name: string): string {
  return name.replace(archiveEnding, '');
}

/** What a file really is: a format above, `tar`, `empty`, `text` or `unknown`. */
export function formatOf(bytes: Bytes): string {
  const start = bytes.slice(0, 1024).toString('latin1');
  if (start === '') return 'empty';
  const signed = signatures.find(([, signature]) => start.startsWith(signature));
  if (signed) return signed[0];
  // The oldest tars have no signature, only octal numbers after the first name.
  if (start.startsWith('ustar', 257) || /^[ 0-7]{7}\0[ 0-7\0]{48}/.test(start.slice(100))) return 'tar';
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what marks a file as binary
  return /[\0-\x08\x0e-\x1a]/.test(start) ? 'unknown' : 'text';
}

/** The end of a sentence that begins with the file's name. */
export function whyUnreadable(format: string): string {
  const makeZip = 'Make a zip of the files: renaming a file to .zip does not make it one.';
  if (format === 'empty') return 'is empty (0 bytes). Make it again, and check that it opens.';
  if (format === 'text') return `is a text file, not an archive. ${makeZip}`;
  if (format === 'pdf') return `is a PDF, not an archive. ${makeZip}`;
  if (format === 'unknown') return `is not a zip, or is damaged. ${makeZip}`;
  const kind = format === 'rar' ? 'a RAR' : format === 'xz' ? 'an xz' : `a ${format}`;
  return `is ${kind} archive, which cannot be opened here. ${makeZip}`;
}
