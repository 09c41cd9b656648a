import { distance } from 'fastest-levenshtein';
import type { Text } from '../model/text.ts';

// A slip is a small difference of letter case, punctuation or spelling in a message's fixed words. In doubt, it is none.

/** Punctuation that carries no value. Beside a digit or an equals sign, it may. */
const punctuation = String.raw`(?:["':;?]|[.,](?!\d)|!)(?!=)`;
const passedOver = new RegExp(String.raw`(?:[^\S\n]|${punctuation})*`, 'uy');
const trailing = new RegExp(` ?(?:${punctuation}){1,4}`, 'uy');
const token = /[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d+(?:[.,]\d+)*|\S/uy;
const mostMisspelt = 2;

function take(pattern: RegExp, text: Text, at: number): Text {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** The words, numbers and signs from `at` on, each with where it ends. */
function tokensOf(text: Text, at: number, most: number): { text: Text; end: number }[] {
  const tokens = [];
  for (let end = at; tokens.length < most; ) {
    end += take(passedOver, text, end).length;
    const found = take(token, text, end);
    if (found === '') break;
    end += found.length;
    tokens.push({ text: found.toLowerCase().replace(/(?<=\p{L})['’-]/gu, ''), end });
  }
  return tokens;
}

/**
 * Where a slipped form of `message` that starts at `at` ends, if there is one. `next` is the character that should follow
 * the message, and `others` are the rest of the reference's messages.
 */
export function endOfSlip(message: Text, printed: Text, at: number, next: string, others: Text[]): number | undefined {
  const wanted = tokensOf(message, 0, Number.POSITIVE_INFINITY);
  const given = tokensOf(printed, at, wanted.length);
  const misspelt = given.flatMap(({ text }, index) =>
    text === wanted[index]?.text ? [] : [[wanted[index]?.text ?? '', text] as const],
  );
  if (given.length < wanted.length || misspelt.length > mostMisspelt) return undefined;
  const isKnown = (word: Text): boolean =>
    others.some((other) => tokensOf(other, 0, 99).some(({ text }) => text === word));
  if (misspelt.some(([right, wrong]) => !isMisspelling(right, wrong) || isKnown(wrong))) return undefined;

  const lastEnd = given.at(-1)?.end ?? at;
  const [ownTail, tail] = [message.slice(wanted.at(-1)?.end), take(trailing, printed, lastEnd)];
  // What follows may begin with punctuation, as a row of dots does, and is then not the message's.
  const kept =
    next && tail.includes(next) ? (tail.startsWith(ownTail) ? ownTail : tail.slice(0, tail.indexOf(next))) : tail;
  const text = printed.slice(at, lastEnd + kept.length);
  if (text.replace(/\s/g, '') === message.replace(/\s/g, '')) return undefined;
  const remoteness = (from: Text): number =>
    1000 * distance(text.toLowerCase(), from.toLowerCase()) + distance(text, from);
  const own = remoteness(message);
  return others.some((other) => other !== message && remoteness(other) <= own) ? undefined : at + text.length;
}

/**
 * One letter dropped, added, changed or swapped with the next. A short word, a first letter and a plural are left out:
 * there one letter makes another word, as in `odd` and `add`, or `full` and `null`.
 */
function isMisspelling(right: Text, wrong: Text): boolean {
  const isPlural = [right, wrong].some((word, index) => `${word}s` === (index ? right : wrong));
  if (!/^\p{L}{4,}$/u.test(right) || !/^\p{L}+$/u.test(wrong) || right[0] !== wrong[0] || isPlural) return false;
  if (right.length !== wrong.length) return distance(right, wrong) === 1;
  const at = [...right].findIndex((letter, index) => letter !== wrong[index]);
  const isSwap = right === wrong.slice(0, at) + wrong.charAt(at + 1) + wrong.charAt(at) + wrong.slice(at + 2);
  return isSwap || (right.length > 4 && distance(right, wrong) === 1);
}
