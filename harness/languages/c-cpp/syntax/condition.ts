import type { CppToken } from './tokens.ts';

/** Undefined: it depends on the compiler, its flags or another file. */
export type Truth = boolean | undefined;

/** The body of each macro that is surely defined here, and null for each that surely is not. */
export type KnownMacros = Map<string, CppToken[] | null>;

const longestCondition = 200;

/** The value of an `#if` made of numbers, `defined`, `!`, `&&`, `||` and brackets. Any other is undecided. */
export function truthOf(tokens: CppToken[], known: KnownMacros): Truth {
  const [first, second] = tokens;
  if (!first || tokens.length > longestCondition) return undefined;
  const alternatives = split(tokens, '|');
  if (alternatives.length > 1) return alternatives.map((part) => truthOf(part, known)).reduce(either);
  const demands = split(tokens, '&');
  if (demands.length > 1) return demands.map((part) => truthOf(part, known)).reduce(both);
  if (tokens.some(({ kind, text }) => kind === 'sign' && !'()!&|'.includes(text))) return undefined;

  if (first.text === '!') return not(truthOf(tokens.slice(1), known));
  if (first.text === '(' && tokens.at(-1)?.text === ')') return truthOf(tokens.slice(1, -1), known);
  if (first.text === 'defined' && tokens.length === (second?.text === '(' ? 4 : 2)) {
    return isDefined(tokens.findLast(({ kind }) => kind === 'word')?.text ?? '', known);
  }
  if (second) return undefined;
  if (first.kind === 'number') return Number.isNaN(Number(first.text)) ? undefined : Number(first.text) !== 0;
  if (first.text === 'true' || first.text === 'false') return first.text === 'true';
  const body = known.get(first.text);
  return body === null ? false : body && truthOf(body, new Map());
}

export function isDefined(name: string, known: KnownMacros): Truth {
  return known.has(name) ? known.get(name) !== null : undefined;
}

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);
export const both = (a: Truth, b: Truth): Truth => (a === false || b === false ? false : a && b);
export const either = (a: Truth, b: Truth): Truth => not(both(not(a), not(b)));

/** At each doubled `sign` outside brackets. */
function split(tokens: CppToken[], sign: string): CppToken[][] {
  const parts: CppToken[][] = [[]];
  let depth = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as CppToken;
    depth += token.text === '(' ? 1 : token.text === ')' ? -1 : 0;
    if (depth === 0 && token.text === sign && tokens[at + 1]?.text === sign) {
      parts.push([]);
      at++;
    } else parts.at(-1)?.push(token);
  }
  return parts;
}
