import type { Expression, Step, Value } from '../model/call.ts';

/** How a language writes calls and values. Each pattern has `…` where the parts go. */
export interface Notation {
  /** Its spelling of a function's, a method's or a field's name. */
  name(written: string): string;
  /** What stands before a class's name to make an object. */
  new: string;
  words: Record<'null' | 'true' | 'false' | 'NaN' | 'Infinity', string>;
  list: string;
  set: string;
  emptySet?: string;
  map: string;
  /** With `…` for the key, and then for the value. */
  entry: string;
  /** Where they are not written as any other map, or integer. */
  object?: { map: string; entry: string };
  big?: string;
}

/** Cases and transcripts are written in this, and it reads back as the same value. */
export const javascriptNotation: Notation = {
  name: (written) => written,
  new: 'new ',
  words: { null: 'null', true: 'true', false: 'false', NaN: 'NaN', Infinity: 'Infinity' },
  list: '[…]',
  set: 'new Set([…])',
  map: 'new Map([…])',
  entry: '[…, …]',
  object: { map: '{…}', entry: '…: …' },
  big: 'n',
};

/** No value's text holds these, since control characters are escaped. */
export const marks = { start: '\x01', end: '\x02' };

/** `path` leads to a part that is put between `marks`: an index at each level, and within a string an offset. */
export function showValue(value: Value, notation: Notation, path?: number[]): string {
  if (path?.length === 0) return marks.start + showValue(value, notation) + marks.end;
  const [at = -1, ...rest] = path ?? [];
  const inner = (each: Value, index: number): string => showValue(each, notation, index === at ? rest : undefined);
  if (value === null || typeof value === 'boolean') return notation.words[`${value}`];
  if (typeof value === 'string') {
    const end = at + ((value.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
    return at < 0
      ? `"${escaped(value)}"`
      : `"${escaped(value.slice(0, at))}${marks.start}${escaped(value.slice(at, end))}${marks.end}${escaped(value.slice(end))}"`;
  }
  if (Array.isArray(value)) return filled(notation.list, value.map(inner).join(', '));
  if ('int' in value) return value.int + (value.big ? (notation.big ?? '') : '');
  if ('float' in value) return showFloat(Number(value.float), notation);
  if ('set' in value)
    return value.set.length === 0 && notation.emptySet
      ? notation.emptySet
      : filled(notation.set, value.set.map(inner).join(', '));
  if ('other' in value) return `<${escaped(value.other)}>`;
  const { map, entry } = (value.object && notation.object) || notation;
  const entries = value.map.map((pair, index) =>
    filled(
      entry,
      ...pair.map((each, side) =>
        showValue(each, notation, index === at && side === rest[0] ? rest.slice(1) : undefined),
      ),
    ),
  );
  return filled(map, entries.join(', '));
}

export function showStep({ bind, expression }: Step, notation: Notation): string {
  return (bind ? `${notation.name(bind)} = ` : '') + showExpression(expression, notation);
}

function showExpression(expression: Expression, notation: Notation): string {
  const all = (parts: Expression[]): string => parts.map((each) => showExpression(each, notation)).join(', ');
  if ('value' in expression) return showValue(expression.value, notation);
  if ('name' in expression) return notation.name(expression.name);
  if ('list' in expression) return filled(notation.list, all(expression.list));
  if ('function' in expression) return `${notation.name(expression.function)}(${all(expression.args)})`;
  if ('class' in expression) return `${notation.new}${expression.class}(${all(expression.args)})`;
  const member =
    'field' in expression
      ? notation.name(expression.field)
      : `${notation.name(expression.method)}(${all(expression.args)})`;
  return `${showExpression(expression.on, notation)}.${member}`;
}

function showFloat(number: number, { words }: Notation): string {
  if (Number.isNaN(number)) return words.NaN;
  const digits = Number.isFinite(number) ? String(Math.abs(number)).replace(/^\d+$/, '$&.0') : words.Infinity;
  return (number < 0 || Object.is(number, -0) ? '-' : '') + digits;
}

/** Whatever cannot be seen, or merges with its neighbour, is written by its number. */
function escaped(text: string): string {
  const byNumber = (character: string): string =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join('');
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/(?! )[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/gu, byNumber);
}

function filled(pattern: string, ...parts: string[]): string {
  let next = 0;
  return pattern.replaceAll('…', () => parts[next++] ?? '');
}
