import { readFile } from 'node:fs/promises';
import { DiagnosticError, messageOf } from '../../model/diagnostic.ts';
import { encodeText } from '../../model/text.ts';
import { type Encoding, encodingOf } from './encoding.ts';
import { rowsIn, type TableRow } from './rows.ts';

/** A CSV file or one of its kin, with all that is needed to write it back as it was. */
export interface Table {
  /** As it is named in messages. */
  file: string;
  /** Its byte-order mark, if any, and the rest in UTF-8. */
  mark: string;
  utf8: Buffer;
  encoding: Encoding;
  delimiter: string;
  header: TableRow;
  /** The header's cells, each as `headingOf` gives it. */
  headings: string[];
  /** Those under the header that are not blank. */
  rows: TableRow[];
}

/** What kind of table is wanted. */
export interface TableKind {
  isHeader(row: TableRow, next: TableRow | undefined): boolean;
  /** The fix for a file in which no row is a header. */
  advice: string;
}

const delimiters = [',', ';', '\t'];
const mostRowsAboveHeader = 30;

export async function readTable(path: string, kind: TableKind, file = path): Promise<Table> {
  const bytes = await readFile(path).catch((error) => {
    const message =
      error.code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read: ${messageOf(error)}`;
    throw new DiagnosticError({ message, fix: 'Give the path of a CSV file.' });
  });
  return parseTable(bytes, kind, file);
}

export function parseTable(bytes: Buffer, kind: TableKind, file: string): Table {
  const encoding = encodingOf(bytes);
  const text = encoding.decode(bytes);
  const other = otherFormat(bytes, text);
  if (other) {
    const fix = 'Use the file as it was downloaded, or save it from the spreadsheet as "CSV UTF-8".';
    throw new DiagnosticError({ place: { file }, message: `This is ${other}.`, fix });
  }
  const mark = /^\ufeff*/.exec(text)?.[0] ?? '';
  const utf8 = encodeText(text.slice(mark.length));
  const declared = /^\ufeff*"?sep=([,;\t|])/i.exec(text)?.[1];
  // A title may look like a header of one column, so the widest wins.
  const [found] = (declared ? [declared] : delimiters)
    .flatMap((delimiter) => {
      const rows = rowsIn(utf8, delimiter).filter((row) => row.isBroken || filledIn(row) > 0);
      return headersIn(rows, kind).map((header) => ({ delimiter, header, rows }));
    })
    .sort((a, b) => filledIn(b.header) - filledIn(a.header) || b.header.cells.length - a.header.cells.length);
  if (!found) {
    const message = 'No row of this file is a header, with commas, semicolons or tabs between the columns.';
    throw new DiagnosticError({ place: { file }, message, fix: kind.advice });
  }
  const headings = headingsIn(found.header);
  const rows = found.rows.filter((row) => row.line > found.header.line && `${headingsIn(row)}` !== `${headings}`);
  const table = { file, mark, utf8, encoding, ...found, headings, rows };
  confirmRows(table);
  return table;
}

/** A heading without what people vary: letter case, spaces and punctuation. */
export function headingOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The column with the first of these headings that the table has. */
export function columnOf({ file, header, headings }: Table, names: string[]): number | undefined {
  const name = names.find((each) => headings.includes(each));
  if (name === undefined) return undefined;
  const column = headings.indexOf(name);
  if (headings.lastIndexOf(name) === column) return column;
  throw new DiagnosticError({
    place: { file, line: header.line },
    message: `Two columns are called "${header.cells[column]?.text}".`,
    fix: 'Rename or remove one.',
  });
}

export function textAt(row: TableRow | undefined, column: number | undefined): string {
  return (column === undefined ? undefined : row?.cells[column]?.text) ?? '';
}

function otherFormat(bytes: Buffer, text: string): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (start === '504b0304') return 'a workbook (.xlsx, .ods or .numbers) or another zip, not a CSV file';
  if (start === 'd0cf11e0') return 'an Excel workbook (.xls), not a CSV file';
  if (text.includes('\0') || text.startsWith('%PDF')) return 'not text in UTF-8, UTF-16 or Windows-1252';
  if (/^\s*<(!doctype|html|\?xml|table)/i.test(text)) return 'a web page or XML, not a CSV file';
  return text.trim() === '' ? 'an empty file' : undefined;
}

/** The first row that could be the header, and the first with more than one column. */
function headersIn(rows: TableRow[], { isHeader }: TableKind): TableRow[] {
  const top = rows.slice(0, mostRowsAboveHeader + 1).filter(({ isBroken }) => !isBroken);
  const headers = top.filter((row, index) => isHeader(row, top[index + 1]));
  return [headers[0], headers.find((row) => filledIn(row) > 1)].filter((row) => row !== undefined);
}

/** A stray delimiter or quotation mark would shift cells into the wrong columns. */
function confirmRows({ file, header, rows, delimiter }: Table): void {
  const width = header.cells.length;
  const isPadded = rows.every(
    ({ cells }) => cells.length === rows[0]?.cells.length && cells.slice(width).every(({ text }) => text === ''),
  );
  const faults = rows.flatMap(({ line, cells, isBroken }) => {
    const place = { file, line };
    if (isBroken) {
      const fix = 'Close it at the end of the cell, or remove it.';
      return { place, message: 'A quotation mark here opens a cell, and none ends it.', fix };
    }
    if (cells.length <= width || isPadded) return [];
    const message = `This row has ${cells.length} cells, and the header has ${width}.`;
    return { place, message, fix: `Put quotation marks round any cell that holds ${JSON.stringify(delimiter)}.` };
  });
  if (faults.length > 0) throw new DiagnosticError(faults.slice(0, 10));
}

export function hasHeadings(row: TableRow, ...names: string[]): boolean {
  return names.every((name) => headingsIn(row).includes(name));
}

export function headingsIn({ cells }: TableRow): string[] {
  return cells.map(({ text }) => headingOf(text));
}

function filledIn({ cells }: TableRow): number {
  return cells.filter(({ text }) => text !== '').length;
}
