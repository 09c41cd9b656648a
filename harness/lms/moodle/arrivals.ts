import type { Arrival } from '../../model/policy.ts';
import { type Table, textAt } from '../tables/read-table.ts';
import type { TableRow } from '../tables/rows.ts';
import { timeReader } from '../tables/times.ts';
import { timeColumn } from './columns.ts';
import { statusReader } from './status.ts';

/** What a worksheet says of when each row's work came. */
export function arrivalsIn(table: Table): (row: TableRow) => Arrival {
  const column = timeColumn(table);
  const statusOf = statusReader(table);
  const read = timeReader(table.rows.map((row) => textAt(row, column)));
  return (row) => {
    const [time, said] = [textAt(row, column), statusOf(row).flat()];
    // In any language, the only time in a status is that of "Extension granted until".
    const due = said.map((part) => (/\d{4}/.test(part) ? read(part).at : undefined)).find((each) => each);
    const arrival: Arrival = /\p{N}/u.test(time) ? read(time) : {};
    return {
      ...arrival,
      ...(!arrival.at && said.some((part) => /\blate\b/i.test(part)) && { flaggedLate: true }),
      ...(due && { due }),
    };
  };
}
