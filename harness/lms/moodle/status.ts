import type { Enrolled } from '../gradebooks/roster.ts';
import { columnOf, type Table, textAt } from '../tables/read-table.ts';
import type { TableRow } from '../tables/rows.ts';
import { timeColumn, translatedGradeColumn } from './columns.ts';

const headings = ['status', 'statut', 'estado', 'stato', 'estat', 'estatus', 'статус'];

/** What a worksheet says of each row's work, as cells in parts such as "Submitted for grading" and "2 days late". */
export function statusReader(table: Table): (row: TableRow) => string[][] {
  const named = columnOf(table, headings);
  // Under any other heading, it is one of the columns between the name and the grade.
  const columns =
    named === undefined
      ? [...table.headings.keys()].slice(2, translatedGradeColumn(table) ?? timeColumn(table))
      : [named];
  return (row) =>
    columns.map((column) =>
      textAt(row, column)
        .normalize('NFKC')
        .split(/\s[-–]\s/),
    );
}

export function statusesIn(table: Table): (student: Enrolled) => Pick<Enrolled, 'isDraft' | 'hasHandedIn'> {
  const [statusOf, time] = [statusReader(table), timeColumn(table)];
  return ({ row }) => {
    const states = statusOf(row).map(([first = '']) => first);
    const says = (pattern: RegExp): boolean => states.some((state) => pattern.test(state));
    // Translations of "Draft (not submitted)" keep its brackets, which no other state has.
    const isDraft = says(/^draft|\(\D{2,}\)$/i);
    const hasWork = says(/^submitted/i) || (/\p{N}/u.test(textAt(row, time)) && !says(/^no submission/i));
    return { isDraft, hasHandedIn: hasWork && !isDraft };
  };
}
