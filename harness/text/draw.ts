import { strayByteOf, type Text } from '../model/text.ts';

const invisible = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Zs}/gu;
/** Our own signs. Where a program prints one, it is drawn by number, so that no two texts are drawn alike. */
const signs = /[·↵‹›«»…]/gu;
const invisibleOrSign = new RegExp(`${invisible.source}|${signs.source}`, 'gu');

const shortNames: Record<string, string> = {
  '\n': '↵',
  '\t': '‹tab›',
  '\r': '‹CR›',
  '\0': '‹NUL›',
  '\x1b': '‹ESC›',
};

/** Any text, made safe for one line of display and at most `maxLength` characters long. Drawing twice does no harm. */
export function draw(text: Text, maxLength = 200): string {
  const drawn = text.slice(0, boundary(text, maxLength + 2)).replace(invisible, nameOf);
  if (drawn.length <= maxLength) return drawn;
  return `${drawn.slice(0, boundary(drawn, Math.max(0, maxLength - 1))).replace(/‹[^›]{0,8}$/, '')}…`;
}

/** For text that is compared: different texts are drawn differently. */
export function drawExactly(text: Text): string {
  return text.replace(invisibleOrSign, nameOf);
}

/** For the characters that differ: spaces at the edges show, and the first that could be a look-alike has its number. */
export function drawMarked(text: Text): string {
  let numbered = false;
  return [...text]
    .map((character) => {
      const drawn = drawExactly(character);
      if (drawn !== character || character < '\x80') return drawn;
      if (/\p{M}/u.test(character)) return nameOf(character);
      if (numbered) return character;
      numbered = true;
      return character + nameOf(character);
    })
    .join('')
    .replace(/^ +| +(?=↵?$)/g, (spaces) => '·'.repeat(spaces.length));
}

/** A short piece of output or input, for use in a sentence. As in Markdown, more backticks enclose those in it. */
export function quote(text: Text, maxLength = 60): string {
  const drawn = draw(text, maxLength);
  const fence = '`'.repeat(Math.max(0, ...(drawn.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return fence.length > 1 ? `${fence} ${drawn} ${fence}` : `\`${drawn}\``;
}

/** A sentence's words, with what `quote` set apart at each odd index. */
export function splitAtQuotations(sentence: string): string[] {
  const parts: string[] = [];
  let at = 0;
  for (const { 0: whole, 1: fence, 2: within = '', index } of sentence.matchAll(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g)) {
    const text = fence === '`' ? within : within.slice(1, -1);
    if (quote(text, Number.POSITIVE_INFINITY) !== whole) continue;
    parts.push(sentence.slice(at, index), text);
    at = index + whole.length;
  }
  return [...parts, sentence.slice(at)];
}

/** The index itself, or the one before it if it would split a character in two. */
export function boundary(text: Text, index: number): number {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

export function codePointOf(character: string): string {
  return `U+${hex(character.codePointAt(0) ?? 0, 4)}`;
}

function nameOf(character: string): string {
  const byte = strayByteOf(character);
  return shortNames[character] ?? `‹${byte === undefined ? codePointOf(character) : `0x${hex(byte, 2)}`}›`;
}

function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}
