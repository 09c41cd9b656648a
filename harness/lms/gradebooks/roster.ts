import { type Diagnostic, DiagnosticError } from '../../model/diagnostic.ts';
import type { DownloadSystem } from '../../model/download.ts';
import { draw } from '../../text/draw.ts';
import { columnOf, headingOf, type Table, type TableKind, textAt } from '../tables/read-table.ts';
import type { Cell, Row } from '../tables/rows.ts';
import { isRoundedId, unwrapped } from '../tables/values.ts';

/** The students in an LMS's gradebook file, or in a plain CSV. */
export interface Roster {
  system: 'blackboard' | 'canvas' | 'moodle' | 'plain';
  table: Table;
  students: Enrolled[];
  /** Sentences for staff. */
  notes: string[];
}

/** `lms` is Canvas's or Moodle's own number; `id` is a plain CSV's, which may be of any kind. */
export const keyKinds = ['lms', 'id', 'username', 'studentId', 'email'] as const;
export type KeyKind = (typeof keyKinds)[number];

export interface Enrolled {
  row: Row;
  keys: Partial<Record<KeyKind, string>>;
  /** The first of the keys. */
  id: string;
  name?: string;
  /** The LMS made this student so that staff can preview the course. */
  isPreview: boolean;
  /** Moodle's worksheet says so, in English. Its download has no times. */
  isLate?: boolean;
}

const headingsFor = {
  id: ['id', 'userid', 'identifier'],
  username: ['username', 'sisloginid', 'netid', 'loginid', 'login'],
  studentId: ['studentid', 'sisuserid', 'sid', 'idnumber', 'studentnumber'],
  email: ['email', 'emailaddress', 'mail'],
};

/** A participant of Moodle's, in any language: `Participant 123`, `Teilnehmer/in123`. */
const participant = /^\D*?(\d+)$/;

/** `download` lets a worksheet of Moodle's be known in a language other than English. */
export function rosterKind(download: DownloadSystem): TableKind {
  const known = Object.values(headingsFor).flat();
  return {
    isHeader: ({ cells }, next) =>
      cells.some((cell) => known.includes(headingOf(cell.text)) || isBlackboardColumn(cell)) ||
      (download === 'moodle' && cells.length > 4 && cells.every(({ text }) => text) && startsWithParticipant(next)),
    advice: 'Give the gradebook as the LMS wrote it, or a CSV with a column called id, username, student id or email.',
  };
}

export function rosterIn(table: Table, download: DownloadSystem): Roster {
  const system = systemOf(table, download);
  const columns = keyColumns(table, system);
  const nameOf = nameReader(table, system);
  const faults: Diagnostic[] = [];
  const rounded = new Set<string>();
  const students: Enrolled[] = [];
  const lines = new Map<string, number>();
  for (const row of table.rows) {
    const place = { file: table.file, line: row.line };
    const given = keyKinds.flatMap((kind) => {
      const text = unwrapped(textAt(row, columns[kind]));
      const isParticipant = kind === 'lms' && system === 'moodle' && !isRoundedId(text);
      return text ? { kind, text: isParticipant ? (participant.exec(text)?.[1] ?? text) : text } : [];
    });
    const [first] = given;
    const name = nameOf(row);
    if (isFooter(first?.text ?? name, name)) continue;
    if (!first) {
      // Canvas puts its points and its posting policy in rows without an id.
      if (name && system !== 'canvas') {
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
      const isPreview = system === 'canvas' ? /^student, test$/i.test(name) : /_previewuser$/.test(first.text);
      const isLate = system === 'moodle' && /\blate\b/i.test(textAt(row, columnOf(table, ['status'])));
      students.push({ row, keys, id: first.text, name: name || undefined, isPreview, ...(isLate && { isLate }) });
    }
  }
  if (students.length + faults.length === 0) {
    faults.push({ place: { file: table.file }, message: 'This lists no students.', fix: 'Download it again.' });
  }
  if (faults.length > 0) throw new DiagnosticError(faults.slice(0, 10));
  const notes = [...rounded].map(
    (heading) => `In ${table.file}, a spreadsheet has spoilt ids under "${heading}", as in 1.2E+07. ${keepIdsAsText}`,
  );
  return { system, table, students, notes };
}

export const keepIdsAsText = 'Use the file as it was downloaded, or import it into the spreadsheet with ids as text.';

/** Ids are alike whatever their letter case. */
export function folded(key: string): string {
  return key.normalize().toLowerCase();
}

function systemOf({ header, headings, rows }: Table, download: DownloadSystem): Roster['system'] {
  const has = (...names: string[]): boolean => names.every((name) => headings.includes(name));
  if (header.cells.some(isBlackboardColumn) || has('username', 'lastaccess')) return 'blackboard';
  const hasCanvasColumns =
    has('sisuserid') || has('sisloginid') || header.cells.some(({ text }) => /\(\d+\)$/.test(text));
  if (has('id', 'section') && (has('student') || has('lastname')) && hasCanvasColumns) return 'canvas';
  const isTranslated = download === 'moodle' && headings.length > 4 && rows.every(startsWithParticipant);
  const isEnglish =
    has('identifier') && rows.some((row) => /^participant/i.test(textAt(row, headings.indexOf('identifier'))));
  return isEnglish || isTranslated ? 'moodle' : 'plain';
}

/** Where headings are translated, the columns are known by their places. */
function keyColumns(table: Table, system: Roster['system']): Partial<Record<KeyKind, number>> {
  const [id, username, studentId, email] = Object.values(headingsFor).map((names) => columnOf(table, names));
  if (system === 'blackboard') return { username: username ?? 2, studentId, email };
  if (system === 'plain') return { id, username, studentId, email };
  return { lms: system === 'canvas' ? id : (columnOf(table, ['identifier']) ?? 0), username, studentId, email };
}

function nameReader(table: Table, system: Roster['system']): (row: Row) => string {
  const isTranslated = system === 'moodle' && !table.headings.includes('identifier');
  const whole = isTranslated ? 1 : columnOf(table, ['name', 'fullname', 'studentname', 'student']);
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

function isBlackboardColumn({ text }: Cell): boolean {
  return /\]\s*\|\s*\d+$/.test(text);
}

function startsWithParticipant(row: Row | undefined): boolean {
  return /^\p{L}\D*\d+$/u.test(textAt(row, 0));
}
