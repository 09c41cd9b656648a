import { columnOf, headingOf, type Table, type TableKind, textAt } from '../lms/tables/read-table.ts';
import { isRoundedId, numberLeftOf, numbersIn, unwrapped } from '../lms/tables/values.ts';
import type { Criterion } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { shortDigestLength } from '../model/marks.ts';
import { renderCsv } from '../report/spreadsheet.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote, suggest } from '../yaml/suggest.ts';

/** One criterion of one student, which awaits a marker. */
export interface BlankRow {
  id: string;
  name?: string;
  marker?: string;
  criterion: { id: string; title: string; max: number };
  /** Of the submission. */
  digest: string;
  /** The mark that an earlier upload was given. */
  earlier?: { points: number; why?: string };
}

export interface SheetRow {
  place: Place;
  id: string;
  criterion: Criterion;
  marker?: string;
  /** Absent while it is pending. */
  points?: number;
  why?: string;
  /** The start of the digest of the submission that the sheet was made for. */
  digest?: string;
}

/** The class that a sheet must be about. */
interface SheetSubject {
  assignment: { name: string; rubric: Criterion[] };
  ids: string[];
}

const formatVersion = 1;
const headings = ['id', 'name', 'marker', 'criterion', 'title', 'max', 'points', 'why', 'key'];

export const sheetKind: TableKind = {
  isHeader: ({ cells }) =>
    ['id', 'criterion', 'points'].every((name) => cells.some(({ text }) => headingOf(text) === name)),
  advice: 'Keep the headings that `gradecase sheet export` wrote: id, criterion and points are needed.',
};

/** With a byte-order mark, without which Excel garbles names. */
export function renderSheet(assignment: string, rows: BlankRow[]): string {
  const more = rows.some(({ earlier }) => earlier) ? ['earlier points', 'earlier why'] : [];
  const cells = rows.map(({ id, name, marker, criterion, digest, earlier }) => {
    const key = `v${formatVersion}-${tagOf(assignment, id)}-${digest.slice(0, shortDigestLength)}`;
    const old = more.length > 0 ? [earlier?.points, earlier?.why] : [];
    return [id, name, marker, criterion.id, criterion.title, criterion.max, '', '', key, ...old];
  });
  return renderCsv([[...headings, ...more], ...cells], { bom: true });
}

/** Reads the rows that are sound, and reports the others. */
export function sheetRowsIn(table: Table, subject: SheetSubject, report: Report): SheetRow[] {
  const columns = new Map(
    ['id', 'marker', 'criterion', 'points', 'why', 'key'].map((name) => [name, columnOf(table, [name])]),
  );
  const identify = identifier(subject);
  const { rubric } = subject.assignment;
  return table.rows.flatMap((row) => {
    const place = { file: table.file, line: row.line };
    const cell = (name: string): string => unwrapped(textAt(row, columns.get(name)));
    // A blank row decides nothing, so it may be about somebody who has since left the class.
    const refuse: Refuse = (message, fix) => void (cell('points') && report(place, message, fix));
    const student = identify(cell('id'), cell('key').toLowerCase(), refuse);
    const criterion = criterionCalled(cell('criterion'), rubric, refuse);
    if (!student || !criterion) return [];
    const points = pointsIn(cell('points'), criterion, refuse);
    if (!criterion.manual && !cell('why')) {
      refuse(
        `${quote(criterion.id)} is automatic, so its mark needs a reason.`,
        'Give one under "why". The student reads it.',
      );
    }
    return { place, ...student, criterion, points, marker: cell('marker') || undefined, why: cell('why') || undefined };
  });
}

type Refuse = (message: string, fix: string) => undefined;

/** A spreadsheet may spoil an id such as 00123, but leaves the key alone. */
function identifier({ assignment, ids }: SheetSubject) {
  const byTag = new Map(ids.map((id) => [tagOf(assignment.name, id), id]));
  return (written: string, key: string, refuse: Refuse): { id: string; digest?: string } | undefined => {
    if (!key) {
      const id = ids.find((each) => each.toLowerCase() === written.toLowerCase());
      if (id !== undefined) return { id };
      return refuse(
        `There is no student ${quote(written)} in this class.`,
        suggest(written, ids, 'Use the id in grades.csv.'),
      );
    }
    const [, version, tag = '', digest] = /^v(\d+)-([\da-f]+)-([\da-f]{8,})$/.exec(key) ?? [];
    if (Number(version) > formatVersion) return refuse('A newer gradecase wrote this sheet.', 'Upgrade gradecase.');
    const id = byTag.get(tag);
    if (id === undefined) {
      const fix = 'Check that the sheet is for this assignment, and that its keys are as they were written.';
      return refuse(`This key is that of nobody in the class of ${assignment.name}.`, fix);
    }
    const isSpoilt =
      isRoundedId(written) ||
      (numberLeftOf(id) ?? id).toLowerCase() === (numberLeftOf(written) ?? written).toLowerCase();
    if (isSpoilt) return { id, digest };
    return refuse(
      `This row has the id ${quote(written)} and the key of ${id}.`,
      'If some columns were sorted without the others, undo that.',
    );
  };
}

function criterionCalled(name: string, rubric: Criterion[], refuse: Refuse): Criterion | undefined {
  const ids = rubric.map(({ id }) => id);
  return (
    rubric.find(({ id }) => id === name) ??
    rubric.find(({ id }) => id.toLowerCase() === name.toLowerCase()) ??
    refuse(`There is no criterion ${quote(name)}.`, suggest(name, ids))
  );
}

function pointsIn(written: string, { id, points: max }: Criterion, refuse: Refuse): number | undefined {
  const readings = numbersIn(written);
  const [points, other] = readings.filter((each) => each >= 0 && each <= max);
  const fix = `Give from 0 to ${max}, in digits alone, or leave it blank while it is pending.`;
  if (readings.length === 0) return refuse(`${quote(written)} is not a number.`, fix);
  if (points === undefined) return refuse(`${written} is out of range for ${quote(id)}.`, fix);
  return other === undefined
    ? points
    : refuse(`${written} may be ${points} or ${other}.`, 'Use two decimals at most, and no thousands separator.');
}

function tagOf(assignment: string, id: string): string {
  return digestOf([assignment, id]).slice(0, 12);
}
