import { decodeText } from '../../model/text.ts';
import { withoutFormula } from '../../report/spreadsheet.ts';
import type { Table } from './read-table.ts';
import type { Cell, TableRow } from './rows.ts';

export interface Filling {
  row: TableRow;
  /** It may lie beyond the end of the row. */
  column: number;
  text: string;
}

/** The table's bytes with these cells replaced, and every other byte as it was. */
export function fillTable({ mark, utf8, encoding, delimiter }: Table, fillings: Filling[]): Buffer {
  const parts: string[] = [];
  const widths = new Map<TableRow, number>();
  let copied = 0;
  for (const { row, column, text } of fillings.toSorted((a, b) => a.row.line - b.row.line || a.column - b.column)) {
    const [cell, last] = [row.cells[column], row.cells.at(-1) as Cell];
    const width = widths.get(row) ?? row.cells.length;
    const safe = withoutFormula(text);
    const needsQuotes = (cell ?? last).isQuoted || safe.includes(delimiter) || /["\r\n;\t]/.test(safe);
    parts.push(
      decodeText(utf8.subarray(copied, cell?.start ?? last.end)),
      cell ? '' : delimiter.repeat(column + 1 - width),
      needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe,
    );
    widths.set(row, Math.max(width, column + 1));
    copied = (cell ?? last).end;
  }
  return encoding.encode(mark + parts.join('') + decodeText(utf8.subarray(copied)));
}
