import { type Diagnostic, DiagnosticError } from '../../model/diagnostic.ts';
import type { DownloadSystem } from '../../model/download.ts';
import type { Arrival } from '../../model/policy.ts';
import { draw } from '../../text/draw.ts';
import { plainGradebook } from '../folder/index.ts';
import type { GradebookFormat } from '../lms.ts';
import { lmsCalled, systems } from '../systems.ts';
import { columnOf, headingsIn, type Table, type TableKind, textAt } from '../tables/read-table.ts';
import type { TableRow } from '../tables/rows.ts';
import { isRoundedId, unwrapped } from '../tables/values.ts';
import { folded, type KeyKind, keyKinds } from './keys.ts';

/** The students in an LMS's gradebook file, or in a plain CSV. */
export interface Roster {
  format: GradebookFormat;
  table: Table;
  students: Enrolled[];
  /** Sentences for staff. */
  notes: string[];
}

export interface Enrolled {
  row: TableRow;
  keys: Partial<Record<KeyKind, string>>;
  /** The first of the keys. */
  id: string;
  name?: string;
  /** The LMS made this student so that staff can preview the course. */
  isPreview?: boolean;
  /** The gradebook says so. */
  arrival?: Arrival;
  hasHandedIn?: boolean;
  isDraft?: boolean;
}

const headingsFor = {
  id: ['id', 'canvasuserid', 'userid', 'identifier'],
  username: ['username', 'sisloginid', 'netid', 'loginid', 'login'],
  studentId: ['studentid', 'sisuserid', 'sid', 'idnumber', 'studentnumber'],
  email: ['email', 'emailaddress', 'mail'],
};

const formats = systems.flatMap(({ gradebook }) => gradebook ?? []);

/** `download` lets its LMS's gradebook be known in a language other than English. */
export function rosterKind(download: DownloadSystem): TableKind {
  const known = Object.values(headingsFor).flat();
  return {
    isHeader: (row, next) =>
      headingsIn(row).some((heading) => known.includes(heading)) ||
      formats.some((format) => format.recognises(row, [])) ||
      Boolean(
        next &&
          row.cells.slice(0, 5).every(({ text }) => text) &&
          lmsCalled(download).gradebook?.recognisesTranslated?.(row, [next]),
      ),
    advice: 'Give the gradebook as the LMS wrote it, or a CSV with a column called id, username, student id or email.',
  };
}

export function rosterIn(table: Table, download: DownloadSystem): Roster {
  const own = lmsCalled(download).gradebook;
  const format =
    formats.find((each) => each.recognises(table.header, table.rows)) ??
    (own?.recognisesTranslated?.(table.header, table.rows) ? own : plainGradebook);
  const [id, username, studentId, email] = Object.values(headingsFor).map((names) => columnOf(table, names));
  const columns = format.keyColumns({ id, username, studentId, email }, table);
  const nameOf = nameReader(table, format);
  const arrivalOf = format.arrivalsIn?.(table);
  const statusOf = format.statusesIn?.(table);
  const faults: Diagnostic[] = [];
  const rounded = new Set<string>();
  const students: Enrolled[] = [];
  const lines = new Map<string, number>();
  for (const row of table.rows) {
    const place = { file: table.file, line: row.line };
    const given = keyKinds.flatMap((kind) => {
      const cell = unwrapped(textAt(row, columns[kind]));
      const text = format.idPrefix && cell.startsWith(format.idPrefix) ? cell.slice(format.idPrefix.length) : cell;
      return text ? { kind, text: (kind === 'lms' && format.numberIn?.(text)) || text } : [];
    });
    const [first] = given;
    const name = nameOf(row);
    if (isFooter(first?.text ?? name, name)) continue;
    if (!first) {
      if (name && !format.hasOwnRows) {
        faults.push({ place, message: `${name} has no id.`, fix: 'Give the id, or remove the row.' });
      }
    } else if (isRoundedId(first.text)) {
      faults.push({ place, message: `A spreadsheet has turned this id into ${first.text}.`, fix: keepIdsAsText });
    } else if (lines.has(folded(first.text))) {
      const message = `${first.text} is also on line ${lines.get(folded(first.text))}.`;
      faults.push({ place, message, fix: 'Keep one row for each student.' });
    } else {
      lines.set(folded(first.text), row.line);
      for (const { kind, text } of given) if (isRoundedId(text)) rounded.add(textAt(table.header, columns[kind]));
      const keys = Object.fromEntries(given.flatMap(({ kind, text }) => (isRoundedId(text) ? [] : [[kind, text]])));
      // A roster made from an LMS's may still have its preview user.
      const student = {
        row,
        keys,
        id: first.text,
        name: name || undefined,
        isPreview: /_previewuser$/.test(first.text),
        ...(arrivalOf && { arrival: arrivalOf(row) }),
      };
      students.push({ ...student, ...statusOf?.(student) });
    }
  }
  if (students.length + faults.length === 0) {
    faults.push({ place: { file: table.file }, message: 'This lists no students.', fix: 'Download it again.' });
  }
  if (faults.length > 0) throw new DiagnosticError(faults.slice(0, 10));
  const notes = [...rounded].map(
    (heading) => `In ${table.file}, a spreadsheet has spoilt ids under "${heading}", as in 1.2E+07. ${keepIdsAsText}`,
  );
  return { format, table, students, notes };
}

export const keepIdsAsText = 'Use the file as it was downloaded, or import it into the spreadsheet with ids as text.';

function nameReader(table: Table, format: GradebookFormat): (row: TableRow) => string {
  const whole = format.nameColumn?.(table) ?? columnOf(table, ['name', 'fullname', 'studentname', 'student']);
  const first = columnOf(table, ['firstname', 'givenname', 'forename']);
  const last = columnOf(table, ['lastname', 'surname', 'familyname']);
  return (row) => {
    const name = textAt(row, whole) || `${textAt(row, first)} ${textAt(row, last)}`;
    return draw(unwrapped(name).normalize().replace(/\s+/g, ' ').trim());
  };
}

/** A line that a person added under the students, such as the total. */
function isFooter(label: string, name: string): boolean {
  return (name === '' || name === label) && /^((totals?|sum|average|mean|median):?|[^\p{L}\p{N}]*)$/iu.test(label);
}
