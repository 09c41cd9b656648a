import { stringify } from 'csv-stringify/sync';
import { draw } from '../compare/draw.ts';
import type { VisibleResult } from '../model/result.ts';

/** A row for each student, in the order given. Points that are not decided are empty cells, never zeros. */
export function renderGradesCsv(results: VisibleResult[]): string {
  const criteria = [...new Set(results.flatMap((result) => result.criteria.map(({ id }) => id)))];
  const rows = results.map(({ submission, status, score, criteria: own }) => [
    submission,
    status,
    score.earned,
    score.automatic,
    score.pending,
    score.max,
    ...criteria.map((id) => own.find((each) => each.id === id)?.earned),
  ]);
  const header = ['id', 'status', 'earned', 'automatic', 'pending', 'max', ...criteria];
  return stringify([header, ...rows], { cast: { string: asText }, quoted_match: /;/ });
}

/** A leading apostrophe keeps a spreadsheet from running the cell. Only text gets one, so -5 stays a number. */
function asText(text: string): string {
  return draw(text, 1000).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}
