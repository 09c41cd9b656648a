import { DiagnosticError } from '../../model/diagnostic.ts';
import { nearest } from '../../yaml/suggest.ts';
import { columnOf, headingOf } from '../tables/read-table.ts';
import type { Roster } from './roster.ts';

/** A column that grades can go in. */
export interface GradeColumn {
  index: number;
  /** As in the file. */
  heading: string;
  /** Without the LMS's additions. */
  title: string;
  /** The LMS's number for it. */
  id?: string;
  /** The most points, as written. */
  max?: string;
  /** What the LMS shows in place of points. */
  shownAs?: string;
  /** The file has no such column yet. */
  isNew?: boolean;
}

/** Finds the column that was `asked` for, or else the one that is plainly this assignment's. */
export function findGradeColumn(
  roster: Roster,
  assignment: { name: string; title: string },
  asked: string | undefined,
): GradeColumn {
  const { format, table } = roster;
  const columns = format.gradeColumns(roster);
  const place = { file: table.file, line: table.header.line };
  const called = (name: string): GradeColumn[] =>
    columns.filter(({ heading, title, id }) =>
      [heading, title, id].some((each) => each && headingOf(each) === headingOf(name)),
    );

  const names = asked === undefined ? [assignment.title, assignment.name, ...(format.usualTitles ?? [])] : [asked];
  const only = asked === undefined && columns.length === 1 && !format.usualTitles ? columns : [];
  const [found, ...others] = names.map(called).find((some) => some.length > 0) ?? only;
  if (found && others.length === 0) {
    if (!found.shownAs) return found;
    const message = `The column "${found.title}" does not hold points: the LMS shows it as ${found.shownAs}.`;
    const fix = 'Set it to points (a score) in the LMS, and download the gradebook again.';
    throw new DiagnosticError({ place, message, fix });
  }
  if (!found && format.isPlain) {
    const heading = asked ?? 'grade';
    return { index: table.header.cells.length, heading, title: heading, isNew: true };
  }

  if (columns.length === 0) {
    const fix = 'Make the assignment in the LMS, and download the gradebook again with its column.';
    throw new DiagnosticError({ place, message: 'This gradebook has no column for grades.', fix });
  }
  const choices = found ? [found, ...others] : columns;
  const titles = choices.map(({ title }) => title);
  const wanted = names[0] as string;
  const meant = titles.find((title) => headingOf(title).includes(headingOf(wanted))) ?? nearest(wanted, titles);
  const example = found ? found.id : meant && `"${meant}"`;
  throw new DiagnosticError({
    place,
    message: [
      found ? `More than one column is called "${found.title}":` : `No column is called "${wanted}". There are:`,
      ...choices.map(({ heading }) => `  ${heading}`),
    ].join('\n'),
    fix: `Choose one by its title or its number${example ? `, as in --column ${example}` : ', with --column'}.`,
  });
}

/** Where the LMS takes a comment beside the grade, if it does. */
export function findFeedbackColumn({ format, table }: Roster, grade: GradeColumn, asked?: string): number | undefined {
  if (asked === undefined) return format.feedbackColumn?.(table, grade);
  const column = columnOf(table, [headingOf(asked)]);
  if (column !== undefined && column !== grade.index) return column;
  throw new DiagnosticError({
    place: { file: table.file, line: table.header.line },
    message: `There is no column "${asked}" to put feedback in.`,
    fix: 'Give --feedback-column the heading of a column other than that of the grades.',
  });
}
