// A worksheet's headings are in the language of whoever downloaded it, but their order is the same in all.
import { columnOf, type Table, textAt } from '../tables/read-table.ts';
import { numbersIn } from '../tables/values.ts';

/** "Last modified (submission)". "Last modified (grade)" comes after it, and no later column holds times. */
export function timeColumn(table: Table): number | undefined {
  if (table.headings.includes('lastmodifiedgrade') || table.headings.includes('lastmodifiedsubmission')) {
    return columnOf(table, ['lastmodifiedsubmission']);
  }
  const columns = [...table.headings.keys()];
  const bracketed = columns.filter((column) => /\S\s*[(（].+[)）]$/.test(textAt(table.header, column)));
  const timed = columns.filter((column) =>
    table.rows.every((row) => /^-$|\d[:.h]\d\d.*\d{4}|\d{4}.*\d[:.h]\d\d/.test(textAt(row, column))),
  );
  return bracketed.length === 2 ? bracketed[0] : timed.at(-2);
}

/** "Grade" comes before "Maximum Grade", the last number before the times. */
export function translatedGradeColumn(table: Table): number | undefined {
  const end = timeColumn(table);
  if (end === undefined || table.headings.includes('grade')) return undefined;
  const max = table.headings.slice(0, end).findLastIndex((_, column) => {
    const [only = '', other] = new Set(table.rows.map((row) => textAt(row, column)).filter(Boolean));
    // A spreadsheet saves 100.00 as 100.
    return other === undefined && numbersIn(only).length > 0;
  });
  return max > 2 ? max - 1 : undefined;
}
