import { CsvError, parse } from 'csv-parse/sync';

export interface TableRow {
  /** Where it starts, from 1. */
  line: number;
  cells: Cell[];
  /** A quotation mark opens a cell in it, and none closes that cell. */
  isBroken?: boolean;
}

export interface Cell {
  /** Without its quotes, and the space around it. */
  text: string;
  isQuoted: boolean;
  /** Where it lies in the table's `utf8`, quotes and all. */
  start: number;
  end: number;
}

/** Reading ends with a broken row, since nothing after it can be trusted. */
export function rowsIn(utf8: Buffer, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  let row: TableRow = { line: 1, cells: [] };
  let start = 0;
  try {
    parse(utf8, {
      ...{
        delimiter,
        record_delimiter: ['\r\n', '\n', '\r'],
        trim: true,
        relax_quotes: true,
        relax_column_count: true,
      },
      cast(text, { bytes: end, quoting: isQuoted }) {
        row.cells.push({ text: text.replace(/\r\n?/g, '\n').trim(), isQuoted, start, end });
        start = end + 1;
      },
      on_record(_, { bytes }) {
        rows.push(row);
        // The parser's own count takes a quoted CRLF for two lines.
        const breaks = utf8.toString('latin1', row.cells[0]?.start, bytes).match(/\r\n?|\n/g)?.length ?? 0;
        [row, start] = [{ line: row.line + breaks, cells: [] }, bytes];
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    rows.push({ ...row, isBroken: true });
  }
  return rows;
}
