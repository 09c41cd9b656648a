import { DiagnosticError } from '../../model/diagnostic.ts';
import { Fraction } from '../../model/fraction.ts';
import type { VisibleResult } from '../../model/result.ts';
import { isShortFeedback, renderShortFeedback } from '../../report/student/short-feedback.ts';
import { count } from '../../text/words.ts';
import { type Filling, fillTable } from '../tables/fill-table.ts';
import { textAt } from '../tables/read-table.ts';
import { numbersIn } from '../tables/values.ts';
import type { GradeColumn } from './columns.ts';
import type { Enrolled, Roster } from './roster.ts';

export interface FillOptions {
  /** For those who handed in nothing. By default their cells stay as they are. */
  missing?: 'zero' | 'blank';
  /** Where the LMS's maximum differs: true scales the points to it, and false writes them as they are. */
  scale?: boolean;
  /** Writes the maximum in place of a grade above it. */
  cap?: boolean;
}

/** What is known of one row. Without a result, the student handed in nothing. */
export interface Grade {
  id: string;
  student: Enrolled;
  result?: VisibleResult;
}

export interface Filled {
  bytes: Buffer;
  /** Ids of those whose grade was written, zeros for nothing handed in aside. */
  written: string[];
  /** Ids of those who handed in nothing, whether given a zero or left blank. */
  missing: string[];
  notes: string[];
}

interface Destination {
  roster: Roster;
  column: GradeColumn;
  feedbackColumn?: number;
}

/** `max` is the assignment's. Results must be finished, and filtered for students. */
export function fillGradebook(to: Destination, grades: Grade[], max: number, options: FillOptions): Filled {
  const { roster, column, feedbackColumn } = to;
  const { table, format } = roster;
  const scale = scaleOf(to, max, options);
  const aboveMaximum = options.cap
    ? `Above the maximum, and written as ${scale.most}`
    : (format.aboveMaximum?.(scale.most) ?? `Above the maximum of ${scale.most}, and written in full`);
  const separator = decimalSeparator(to);
  const fillings: Filling[] = column.isNew ? [{ row: table.header, column: column.index, text: column.heading }] : [];
  const [written, missing]: [string[], string[]] = [[], []];
  const remarks = new Map<string, string[]>();
  const remark = (sentence: string, whom: string): unknown =>
    remarks.set(sentence, [...(remarks.get(sentence) ?? []), whom]);

  for (const { id, student, result } of grades) {
    const { row } = student;
    const present = textAt(row, column.index);
    const write = (points: number): number =>
      fillings.push({ row, column: column.index, text: `${points}`.replace('.', separator) });
    if (/^(ex|excused|exempt|exempted)$/i.test(present)) {
      remark('Excused in the gradebook, and left so', id);
    } else if (!result) {
      if (student.hasHandedIn || /^needs (grading|marking)/i.test(present)) {
        remark('Not in the download, yet the gradebook shows work handed in. Left as they are; download again', id);
      } else if (present !== '' && present !== '-' && !numbersIn(present).includes(0)) {
        remark('Handed in nothing, and keep the grade that the gradebook has', `${id} (${present})`);
      } else {
        missing.push(id);
        if (options.missing === 'zero') write(0);
      }
    } else if (result.score.earned !== null) {
      const scaled = scale.apply(result.score.earned);
      const points = options.cap ? Math.min(scaled, scale.most) : scaled;
      if (scaled > scale.most) remark(aboveMaximum, `${id} (${scaled})`);
      const before = numbersIn(present);
      if (before.length > 0 && !before.includes(points)) remark('Replaced', `${id} (${present} → ${points})`);
      if (!before.includes(points)) write(points);
      written.push(id);
      const comment = textAt(row, feedbackColumn);
      if (comment && !isShortFeedback(comment)) remark('Keep the comment that the gradebook has', id);
      else if (feedbackColumn !== undefined) {
        const text = renderShortFeedback(result, format.isPlain ? 'text' : 'html');
        fillings.push({ row, column: feedbackColumn, text });
      }
    }
  }
  // A new column is in every row, so that a strict reader takes the file.
  const filled = new Set(fillings.map(({ row }) => row));
  for (const { row } of column.isNew ? roster.students : []) {
    if (!filled.has(row)) fillings.push({ row, column: column.index, text: '' });
  }
  const notes = [...scale.notes, ...[...remarks].map(([sentence, whom]) => `${sentence}: ${whom.join(', ')}.`)];
  if (!format.isPlain && table.header.line > 1) {
    notes.push(`The LMS may refuse the file for the ${count(table.header.line - 1, 'line')} above its header.`);
  }
  return { bytes: fillTable(table, fillings), written, missing, notes };
}

/** A grade above `most` is remarked on. */
type Scale = { apply(points: number): number; most: number; notes: string[] };

function scaleOf({ roster, column }: Destination, max: number, { scale }: FillOptions): Scale {
  const readings = numbersIn(column.max ?? '');
  const same = { apply: (points: number) => points, most: max, notes: [] };
  if (readings.includes(max) || (readings.length === 0 && !scale)) return same;
  const theirs = readings.at(-1) ?? 0;
  const difference = `"${column.title}" is out of ${column.max} in the gradebook, and the assignment is out of ${max}`;
  const canScale = theirs > 0 && max > 0;
  if (scale === false) return { ...same, most: theirs, notes: [`${difference}. The points are not scaled.`] };
  if (scale && canScale) {
    const apply = (points: number): number => Fraction.of(points).times(theirs).over(max).roundedBelow(theirs);
    return { apply, most: theirs, notes: [`The points are scaled from ${max} to ${theirs}.`] };
  }
  throw new DiagnosticError({
    place: { file: roster.table.file },
    message:
      readings.length > 0 ? `${difference}.` : `The gradebook gives no maximum for "${column.title}" to scale to.`,
    fix: `Add ${canScale ? '--scale to scale the points, or ' : ''}--no-scale to write them as they are.`,
  });
}

/** As the file's own numbers have it. Where semicolons part the cells of a plain file, decimals have commas. */
function decimalSeparator({ roster: { format, table }, column }: Destination): string {
  const cells = [column.max ?? '', ...table.rows.flatMap((row) => row.cells.map(({ text }) => text))];
  const example = cells.find((text) => /^\d+[.,]\d\d?(\d{3})?$/.test(text));
  return (example ? example.includes(',') : format.isPlain && table.delimiter === ';') ? ',' : '.';
}
