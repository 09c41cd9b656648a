import type { MutationKind } from '../model/mutant.ts';

/** The operator that a slip puts in place of each. */
export const swaps: Record<string, [MutationKind, string]> = {
  '<': ['bound', '<='],
  '<=': ['bound', '<'],
  '>': ['bound', '>='],
  '>=': ['bound', '>'],
  '==': ['comparison', '!='],
  '!=': ['comparison', '=='],
  '===': ['comparison', '!=='],
  '!==': ['comparison', '==='],
  '&&': ['logic', '||'],
  '||': ['logic', '&&'],
  and: ['logic', 'or'],
  or: ['logic', 'and'],
  '+': ['sign', '-'],
  '-': ['sign', '+'],
  '+=': ['sign', '-='],
  '-=': ['sign', '+='],
  '++': ['sign', '--'],
  '--': ['sign', '++'],
};

/** One more and one less, but never with another sign. Octal, hexadecimal and exponents are left alone. */
export function neighboursOf(literal: string): string[] {
  const [, sign, whole, rest] = /^(-?)(0|[1-9]\d*)(\.\d*[fFlL]?|[uUlL]*)$/.exec(literal) ?? [];
  if (whole === undefined) return [];
  return [BigInt(whole) + 1n, BigInt(whole) - 1n]
    .filter((value) => value >= 0n)
    .map((value) => `${value === 0n && !rest?.startsWith('.') ? '' : sign}${value}${rest}`);
}
