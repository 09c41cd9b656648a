import { distance } from 'fastest-levenshtein';
import { strayByteOf, type Text } from '../model/text.ts';
import { likeness } from './align.ts';
import { longestLine } from './conversation.ts';
import { codePointOf, draw, quote } from './draw.ts';
import { type Leeway, terminalEscape, walkTogether } from './first-difference.ts';
import { body, cutAround } from './mark.ts';
import { isDrawing, masked } from './words.ts';

export interface Mistake {
  /** A sentence without its capital and full stop. */
  clause: string;
  cause: string;
  cosmetic?: boolean;
  note?: string;
}

const numbers = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;
const lookAlikes: [RegExp, string, string][] = [
  [/[‘’‚′´]/g, "'", 'a curly quote'],
  [/[“”„″]/g, '"', 'a curly quote'],
  [/[‐‑‒–—−]/g, '-', 'a typographic dash'],
  [/…/g, '...', 'a one-character ellipsis'],
];

/** Names how two lines differ, where it is by more than white space. */
export function nameMistake(expectedLine: Text, actualLine: Text, leeway: Leeway): Mistake {
  const { expectedAt, actualAt } = walkTogether(expectedLine, actualLine, leeway);
  const isLong = Math.max(expectedLine.length, actualLine.length) > longestLine;
  const wanted = cutAround(expectedLine, expectedAt, isLong);
  const printed = cutAround(actualLine, actualAt, isLong);
  const [x, y] = [body(wanted.same + wanted.rest).trim(), body(printed.same + printed.rest).trim()];
  const cause = `text:${JSON.stringify([masked(x), masked(y)])}`;
  return (
    nameCharacter(x, y, [...wanted.rest][0] ?? '', [...printed.rest][0] ?? '') ??
    nameDrawing(x, y, wanted.rest, printed.rest) ??
    nameNumber(x, y, wanted.same.trimStart().length, leeway) ?? { cause, ...nameWording(x, y) }
  );
}

function nameCharacter(x: Text, y: Text, wanted: string, printed: string): Mistake | undefined {
  const cosmetic = (clause: string, note: string) => ({
    clause,
    note,
    cosmetic: true,
    cause: `character:${printed}:${masked(x)}`,
  });
  if (printed === '\x1b' && y.replace(terminalEscape, '') !== y) {
    const note = 'Print plain text: no colours, and no clearing of the screen.';
    return {
      ...cosmetic('there is a terminal code (it starts with ESC) that should not be there', note),
      cause: 'escape',
    };
  }
  if (printed === '\0' || strayByteOf(printed) !== undefined) {
    return {
      clause: `there is ${printed === '\0' ? 'a NUL character' : `a byte that is not text (${draw(printed).slice(1, -1)})`} in the line ${quote(y)}`,
      cause: `byte:${printed === '\0' ? 'NUL' : 'stray'}:${masked(x)}`,
      note: 'This often comes from a variable that was never set, or from reading past the end of a string or array.',
    };
  }
  if (x !== y && x.normalize() === y.normalize()) {
    const letter = [...x.normalize()].find((character) => x.includes(character) !== y.includes(character)) ?? wanted;
    const form = y.length > x.length ? 'as a letter and a separate accent' : 'as a different character';
    return cosmetic(`${quote(letter)} looks right but is stored ${form}`, 'Copy the letter from the expected output.');
  }
  if (printed < '\x7f' && printed >= ' ') return undefined;
  const retype = 'Such characters come from pasting out of a PDF or a web page. Delete it and type that text yourself.';
  if (/[\p{C}\p{Default_Ignorable_Code_Point}]/u.test(printed) && !/[\n\t\r]/.test(printed)) {
    return cosmetic(`there is an invisible character (${codePointOf(printed)}) in ${quote(y)}`, retype);
  }
  if (printed < '\x80' || wanted >= '\x80' || wanted <= ' ') return undefined;
  const known = lookAlikes.find(([pattern, plain]) => printed.replace(pattern, plain).startsWith(wanted));
  const isTwin = printed.normalize('NFKC').startsWith(wanted) || /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(printed);
  if (!(known || isTwin) || likeness(x, y) < 0.3) return undefined;
  const name = `${known?.[2] ?? 'a look-alike character'} (${draw(printed)}, ${codePointOf(printed)})`;
  return cosmetic(`there is ${name} in place of the plain ${quote(known?.[1] ?? wanted)}`, retype);
}

function nameDrawing(x: Text, y: Text, wantedRest: Text, printedRest: Text): Mistake | undefined {
  if (!isDrawing(x) || !isDrawing(y)) return undefined;
  const swap = [wantedRest, printedRest].map((rest) => rest.charAt(0).replace(/\d/, '0'));
  const clause = x.length <= 24 ? `the row ${quote(y)} should be ${quote(x)}` : `the row ${quote(y, 40)} is wrong`;
  return { clause, cause: `drawing:${x.length === y.length ? swap.sort().join('') : 'length'}` };
}

function nameNumber(x: Text, y: Text, at: number, leeway: Leeway): Mistake | undefined {
  const frame = (line: Text) => line.replace(numbers, '#').replace(/\s/g, '');
  if (frame(x) !== frame(y)) return undefined;
  const [wanted, printed] = [[...x.matchAll(numbers)], [...y.matchAll(numbers)]];
  const index = wanted.findIndex(
    (match, n) => match[0] !== printed[n]?.[0] && (!leeway.numbers || match.index + match[0].length > at),
  );
  const [right, wrong] = [wanted[index]?.[0], printed[index]?.[0]];
  if (right === undefined || wrong === undefined) return undefined;
  const place = y === wrong ? '' : ` in ${quote(y)}`;
  const cosmetic = Number(right) === Number(wrong) && right.length !== wrong.length;
  const clause = `the number ${draw(wrong, 40)}${place} should be ${cosmetic ? 'written as ' : ''}${draw(right, 40)}`;
  return { clause, cosmetic, cause: `${cosmetic ? 'number-format' : 'number'}:${index}:${masked(x)}` };
}

function nameWording(x: Text, y: Text): Omit<Mistake, 'cause'> & { cause?: string } {
  const { wanted, printed, before } = differingWords(x, y);
  const [right, wrong] = [wanted.replace(numbers, '#'), printed.replace(numbers, '#')];
  if (!wanted && !printed) return { clause: `the output goes wrong at ${quote(y)}` };
  if (wanted.toLowerCase() === printed.toLowerCase()) {
    return { clause: `the letter case is wrong: ${quote(printed)} should be ${quote(wanted)}`, cosmetic: true };
  }
  const letters = (text: Text) => text.replace(/[\p{P}\s]/gu, '').toLowerCase();
  if (letters(right) === letters(wrong) && /\p{L}/u.test(x) && wanted && printed && !/\d/.test(wanted + printed)) {
    return { clause: `the punctuation is wrong: ${quote(printed)} should be ${quote(wanted)}`, cosmetic: true };
  }
  if (!before && !printed && y && /[:?>]$/.test(wanted)) {
    // Where turns are not known, only its words tell a prompt from a label.
    const isPrompt = /[?>]$|\b(enter|type|input|give|choose|please)\b/i.test(wanted);
    return {
      clause: `${isPrompt ? 'the prompt ' : ''}${quote(wanted)} is missing before ${quote(y)}`,
      cosmetic: true,
      cause: `missing:${masked(wanted)}`,
    };
  }
  const isAlike = likeness(x, y) >= 0.6;
  if (isAlike && /\p{L}{3}/u.test(right) && wrong && distance(right, wrong) <= (right.length > 4 ? 2 : 1)) {
    // "valid" for "invalid" is close in spelling, but is a different answer.
    const isOpposite = /^(in|un)/i.test(right) !== /^(in|un)/i.test(wrong);
    if (!isOpposite) return { clause: `there is a typo: ${quote(printed)} should be ${quote(wanted)}`, cosmetic: true };
  }
  const place = before ? `after ${quote(before)}` : 'at the start of the line';
  if (isAlike && !printed) return { clause: `${quote(wanted)} is missing ${place}` };
  if (isAlike && !wanted) return { clause: `there is an extra ${quote(printed)} ${place}` };
  if (!x || !y) return { clause: x ? `the line ${quote(x)} is missing` : `there is an extra line, ${quote(y)}` };
  return { clause: `your program printed ${quote(y)} where ${quote(x)} was expected` };
}

/** What is left of each line without the words that both start and end with. */
function differingWords(x: Text, y: Text) {
  const [xs, ys] = [x.split(/\s+/), y.split(/\s+/)];
  const before: string[] = [];
  while (xs.length > 0 && xs[0] === ys[0]) {
    before.push(xs.shift() as string);
    ys.shift();
  }
  while (xs.length > 0 && xs.at(-1) === ys.at(-1)) {
    xs.pop();
    ys.pop();
  }
  return { wanted: xs.join(' '), printed: ys.join(' '), before: before.slice(-4).join(' ') };
}
