import type { Text } from '../model/text.ts';

/** "1 case", "2 cases". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "a, b and c". */
export function list(items: string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A row of a board or a table's rule: it has symbols and no words, and is no list of values, sum or move. */
export function isDrawing(line: Text): boolean {
  if (/[\w'"],\s*[-\w'"]|^\s*[[({][-\d\s.]*\d[\])}]\s*$|\w\s*(?:->|=>?)\s*-?\w/.test(line)) return false;
  return !/\p{L}{2}|\p{Lo}/u.test(line) && /[^\p{L}\d\s.,:+-]|\.\s*\.|--/u.test(line);
}

/** What stays the same in a line from case to case, for use in a cause. */
export function masked(line: Text): string {
  const start = line.slice(0, 200).trim();
  return isDrawing(start) ? '<drawing>' : start.replace(/-?\d+(\.\d+)?/g, '#').replace(/\s+/g, ' ');
}

/** Without letter case or accents, which nobody types into a search. */
export function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The first `most`, and then "and 4 more". */
export function firstFew(items: string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
}
