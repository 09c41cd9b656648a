import { stringify } from 'csv-stringify/sync';
import { draw } from '../text/draw.ts';

/** CSV in which no text can run as a formula. Only text is guarded, so -5 stays a number. */
export function renderCsv(rows: (string | number | null | undefined)[][], { bom = false } = {}): string {
  return stringify(rows, { bom, cast: { string: (text) => withoutFormula(draw(text, 1000)) }, quoted_match: /;/ });
}

/** A leading apostrophe keeps a spreadsheet from running the cell. */
export function withoutFormula(text: string): string {
  return text.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}
