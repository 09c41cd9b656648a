import type { VisibleResult } from '../../model/result.ts';
import { isMarkedForOtherWork } from '../../score/attention.ts';
import { renderCsv } from '../spreadsheet.ts';

/** A row for each student, in the order given. Points that are not decided are empty cells, never zeros. */
export function renderGradesCsv(results: VisibleResult[]): string {
  const criteria = [...new Set(results.flatMap((result) => result.criteria.map(({ id }) => id)))];
  const hasNames = results.some(({ student }) => student?.name);
  const rows = results.map(({ submission, status, score, criteria: own, student, attention }) => [
    submission,
    status,
    isMarkedForOtherWork({ attention }) ? null : score.earned,
    score.automatic,
    score.pending,
    score.max,
    ...criteria.map((id) => own.find((each) => each.id === id)?.earned),
    ...(hasNames ? [student?.name] : []),
  ]);
  const name = criteria.includes('name') ? 'student name' : 'name';
  const header = ['id', 'status', 'earned', 'automatic', 'pending', 'max', ...criteria, ...(hasNames ? [name] : [])];
  return renderCsv([header, ...rows]);
}
