import { withoutFormula } from '../../report/spreadsheet.ts';
import type { Table } from './read-table.ts';
import type { Cell, Row } from './rows.ts';

export interface Filling {
  row: Row;
  /** It may lie beyond the end of the row. */
  column: number;
  text: string;
}

/** The table's bytes with these cells replaced, and every other byte as it was. */
export function fillTable({ text, encoding, delimiter }: Table, fillings: Filling[]): Buffer {
  const parts: string[] = [];
  const widths = new Map<Row, number>();
  let copied = 0;
  for (const { row, column, text: content } of fillings.toSorted(inFileOrder)) {
    const [cell, last] = [row.cells[column], row.cells.at(-1) as Cell];
    const width = widths.get(row) ?? row.cells.length;
    const safe = withoutFormula(content);
    const needsQuotes = (cell ?? last).isQuoted || safe.includes(delimiter) || /["\r\n;\t]/.test(safe);
    parts.push(
      text.slice(copied, cell?.start ?? last.end),
      cell ? '' : delimiter.repeat(column + 1 - width),
      needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe,
    );
    widths.set(row, Math.max(width, column + 1));
    copied = (cell ?? last).end;
  }
  return encoding.encode(parts.join('') + text.slice(copied));
}

function inFileOrder(a: Filling, b: Filling): number {
  return a.row.line - b.row.line || a.column - b.column;
}
