import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodingOf } from './encoding.ts';
import { fillTable } from './fill-table.ts';
import { parseTable } from './read-table.ts';
import { isRoundedId, numberLeftOf, numbersIn } from './values.ts';

const kind = { isHeader: ({ cells }) => cells.some(({ text }) => /^id$/i.test(text)), advice: '' };
const read = (content) => parseTable(Buffer.from(content), kind, 'table.csv');
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells.map(({ text }) => text));
const clean = 'id,name,grade\n00123,"O\'Neil, Zoë",x\n';
const wide = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['a mark', (text) => `\ufeff${text}`],
  ['semicolons', (text) => text.replace(/,(?! )/g, ';').replaceAll('"', '')],
  ['tabs', (text) => text.replace(/,(?! )/g, '\t')],
  ['a sep= line', (text) => `sep=;\r\n${text.replace(/,(?! )/g, ';')}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['spaces round quotes', (text) => text.replace(/".*"/, ' $& ')],
  ['no last newline', (text) => text.trimEnd()],
  ['blank rows and a title', (text) => `"Class; spring",,\nID\n\n${text.replace('\n', '\n,,\n\n')}`],
  ['UTF-16LE', (text) => wide(`\ufeff${text}`)],
  ['UTF-16BE without a mark', (text) => wide(text).swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('reads a table with %s, and fills one cell alone', (_, saved) => {
  const table = read(saved(clean));
  expect(cellsOf(table)).toEqual([['00123', "O'Neil, Zoë", 'x']]);
  expect(fillTable(table, [{ row: table.rows[0], column: 2, text: '7' }])).toEqual(
    Buffer.from(saved(clean.replace('x', '7'))),
  );
});

it.each([
  ['PK\x03\x04...', 'workbook'],
  ['', 'empty'],
  ['id,name\n1,On\0e', 'not text'],
  ['<html><table>', 'web page'],
  ['id|name\n1|One', 'No row of this file is a header'],
  ['id,name\n1,One\n2,Two, Jr.', 'table.csv:3: This row has 3 cells'],
  ['id,points,why\n1,8,\n2,8,5,', 'table.csv:3: This row has 4 cells'],
  ['id,name\n1,"A\nB"\n2,"Two', 'table.csv:4: A quotation mark'],
  ['id,name\r\n1,"A\r\nB"\r\n2,"Two\r\n3,"Three"\r\n', 'table.csv:4: A quotation mark'],
])('names the cause in %j', (content, cause) => expect(() => read(content)).toThrow(cause));

it('lengthens a short row, and writes no formula', () => {
  const table = read('id,a,b,c\n1\n');
  const fillings = [3, 1].map((column) => ({ row: table.rows[0], column, text: '=SUM(1,2)' }));
  expect(`${fillTable(table, fillings)}`).toBe(`id,a,b,c\n1,"'=SUM(1,2)",,"'=SUM(1,2)"\n`);
});

it('gives back any bytes that it decoded', () => {
  const anyBytes = fc.uint8Array().map((bytes) => Buffer.from(bytes));
  fc.assert(
    fc.property(anyBytes, (bytes) => encodingOf(bytes).encode(encodingOf(bytes).decode(bytes)).equals(bytes)),
    { seed: 1, numRuns: 1000 },
  );
  expect(encodingOf(Buffer.of(0x8a, 0x92)).decode(Buffer.of(0x8a, 0x92))).toBe('Š’');
});

it('reads what a CSV library writes, before and after filling', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a",;\t\n 学') }).map((text) => `x${text}x`);
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(rows, cell, fc.constantFrom(',', ';', '\t'), fc.boolean(), (rows, text, delimiter, quoted) => {
      const table = read(stringify([['id', 'name'], ...rows], { delimiter, quoted }));
      expect(cellsOf(table)).toEqual(rows);
      const filled = fillTable(table, [{ row: table.rows[0], column: 0, text }]);
      expect(cellsOf(read(filled))).toEqual([[text, rows[0][1]], ...rows.slice(1)]);
    }),
    { seed: 1 },
  );
});

it('reads numbers as people write them, and guesses at none', () => {
  const written = ['8', '8,5', '.5', '1,000.00', '1.000,00', '1,500', '0.125', '8/10', '08-May', '80%', ''];
  expect(written.map(numbersIn)).toEqual([[8], [8.5], [0.5], [1000], [1000], [1.5, 1500], [0.125], [], [], [], []]);
});

it('reads a number that a spreadsheet shows with an exponent', () => expect(numbersIn('1,75E+01')).toEqual([17.5]));

it('knows ids that a spreadsheet has spoilt', () => {
  expect(['1.2E+07', '1,23457E+11', '1E+07', '12e4', 'e12'].map(isRoundedId)).toEqual([true, true, true, false, false]);
  expect(['00123', '123.0', '1,230', 'a123'].map(numberLeftOf)).toEqual(['123', '123', '1230', undefined]);
});
