import { DiagnosticError } from '../../model/diagnostic.ts';
import { nearest } from '../../yaml/suggest.ts';
import { columnOf, headingOf, textAt } from '../tables/read-table.ts';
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
  /** The file has no such column yet. */
  isNew?: boolean;
}

/** Finds the column that was `asked` for, or else the one that is plainly this assignment's. */
export function findGradeColumn(
  roster: Roster,
  assignment: { name: string; title: string },
  asked: string | undefined,
): GradeColumn {
  const { system, table } = roster;
  const columns = gradeColumns(roster);
  const called = (name: string): GradeColumn[] =>
    columns.filter(({ heading, title, id }) =>
      [heading, title, id].some((each) => each && headingOf(each) === headingOf(name)),
    );
  const usual = { moodle: ['grade'], plain: ['grade', 'score', 'points', 'mark'], blackboard: [], canvas: [] }[system];
  const names = asked === undefined ? [assignment.title, assignment.name, ...usual] : [asked];
  const isNumbered = system === 'blackboard' || system === 'canvas';
  const only = asked === undefined && isNumbered && columns.length === 1 ? columns : [];
  const [found, ...others] = names.map(called).find((some) => some.length > 0) ?? only;
  if (found && others.length === 0) return confirmTakesPoints(found, roster);
  if (!found && system === 'plain') {
    const heading = asked ?? 'grade';
    return { index: table.header.cells.length, heading, title: heading, isNew: true };
  }

  const place = { file: table.file, line: table.header.line };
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

/** Where the LMS takes a comment beside the grade. Canvas's gradebook takes none. */
export function findFeedbackColumn(
  { system, table }: Roster,
  grade: GradeColumn,
  asked: string | undefined,
): number | undefined {
  if (asked !== undefined) {
    const column = columnOf(table, [headingOf(asked)]);
    if (column !== undefined && column !== grade.index) return column;
    throw new DiagnosticError({
      place: { file: table.file, line: table.header.line },
      message: `There is no column "${asked}" to put feedback in.`,
      fix: 'Give --feedback-column the heading of a column other than that of the grades.',
    });
  }
  if (system === 'canvas') return undefined;
  if (system !== 'blackboard') return columnOf(table, ['feedbackcomments', 'feedback']);
  // Blackboard's comments belong to the column of grades before them.
  const column = table.headings.findIndex(
    (each, index) => index > grade.index && /^feedbackto(learner|user)$/.test(each),
  );
  const isAnothers = table.header.cells.slice(grade.index + 1, column).some(({ text }) => text.includes('|'));
  return column < 0 || isAnothers ? undefined : column;
}

function gradeColumns({ system, table, students }: Roster): GradeColumn[] {
  const possible = table.rows.find((row) => row.cells.some(({ text }) => headingOf(text) === 'pointspossible'));
  return table.header.cells.flatMap(({ text: heading }, index): GradeColumn | [] => {
    if (system === 'blackboard') {
      const [, title = '', details = '', id] = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*(\d+)$/s.exec(heading) ?? [];
      const max = /\d([\d., ]*\d)?/.exec(details)?.[0];
      return id && !/: up to /i.test(details) ? { index, heading, title, id, max } : [];
    }
    if (system === 'canvas') {
      const [, title = '', id] = /^(.*?)\s*\((\d+)\)$/s.exec(heading) ?? [];
      const max = textAt(possible, index) || undefined;
      return id && !/read only/i.test(max ?? '') ? { index, heading, title, id, max } : [];
    }
    const holdsIds = students.every(({ row, keys }) => Object.values(keys).includes(textAt(row, index)));
    if (!heading || holdsIds) return [];
    // In every language, Moodle's maximum follows its grade.
    const maxColumn = system === 'moodle' ? (columnOf(table, ['maximumgrade']) ?? index + 1) : undefined;
    const max = textAt(students[0]?.row, maxColumn);
    return { index, heading, title: heading, max: /^\d[\d., ]*$/.test(max) ? max : undefined };
  });
}

function confirmTakesPoints(column: GradeColumn, { system, table }: Roster): GradeColumn {
  const shown = /\d (percentage|letter|text|complete\/incomplete)\]/i.exec(column.heading)?.[1];
  const isScale = system === 'moodle' && table.headings.includes('scale');
  if (!shown && !isScale) return column;
  throw new DiagnosticError({
    place: { file: table.file, line: table.header.line },
    message: `The column "${column.title}" does not hold points: the LMS shows it as ${shown ?? 'a scale'}.`,
    fix: 'Set it to points (a score) in the LMS, and download the gradebook again.',
  });
}
