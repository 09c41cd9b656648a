import { strayByteOf, type Text } from '../../model/text.ts';

/** Our own four brackets, and whatever cannot be seen or might not survive an editor. */
const needsEscape = /(?! )[«»‹›\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\ufffe\uffff]/gu;
const names = new Map([
  ['\t', 'tab'],
  ['\r', 'CR'],
  ['\n', 'LF'],
  ['\x1b', 'ESC'],
  ['\0', 'NUL'],
]);
const characters = new Map([...names].map(([character, name]) => [name, character]));

/** Any text as one line that is safe to print. */
export function drawText(text: Text): string {
  return text.replace(needsEscape, (character) => `‹${nameOf(character)}›`);
}

/** The inverse of `drawText`; undefined when this is nothing that it could have written. */
export function readDrawn(drawn: string): Text | undefined {
  const parts = drawn.split(/‹([^‹›]*)›/).map((part, index) => {
    if (index % 2) return characterNamed(part);
    return /[«»‹›]/.test(part) ? undefined : part;
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}

function nameOf(character: string): string {
  const byte = strayByteOf(character);
  const hex = (byte ?? (character.codePointAt(0) as number)).toString(16).toUpperCase();
  return names.get(character) ?? (byte === undefined ? `U+${hex.padStart(4, '0')}` : `0x${hex}`);
}

function characterNamed(name: string): string | undefined {
  if (/^0x[89A-F][\dA-F]$/.test(name)) return String.fromCharCode(0xdc00 + Number(name));
  if (/^U\+(10|[\dA-F])?[\dA-F]{4}$/.test(name)) return String.fromCodePoint(Number.parseInt(name.slice(2), 16));
  return characters.get(name);
}
