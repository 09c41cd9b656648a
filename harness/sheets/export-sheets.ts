import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { regradeAdvice, rescoreClass, withLockedClass } from '../class/current-class.ts';
import type { Rescored, SavedClass, SavedClassOptions } from '../class/saved-class.ts';
import { safeId } from '../lms/downloads/entrants.ts';
import { readTable } from '../lms/tables/read-table.ts';
import { marksFor } from '../marks/group-marks.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import { encodeText } from '../model/text.ts';
import { isMarkedForOtherWork } from '../score/attention.ts';
import { type StaleMarks, staleMarks } from '../score/replaced-work.ts';
import { withAllMistakes } from '../yaml/mistakes.ts';
import { type BlankRow, renderSheet, type SheetRow, sheetKind, sheetRowsIn } from './marking-sheet.ts';
import { splitAmong } from './split.ts';

export interface SheetExportOptions extends SavedClassOptions {
  /** Each gets a sheet. Without any, there is one sheet. */
  markers?: string[];
  /** By default marks/<assignment>/sheets in the course. */
  to?: string;
}

export interface ExportedSheets {
  /** None when nothing is pending. */
  sheets: { path: string; marker?: string; students: number; rows: number }[];
  /** A folder for each student on the sheets, with the files that they handed in. */
  work: string;
}

/** Writes a row for each criterion that awaits a person. All of one student's rows go to one marker. */
export function exportSheets(name: string, options: SheetExportOptions = {}): Promise<ExportedSheets> {
  return withLockedClass(name, options, async (saved) => {
    const files = sheetFiles(options.markers ?? []);
    const folder = resolve(options.to ?? sheetsFolder(saved));
    const work = join(saved.reports.path, 'work');
    const students = await rescoreClass(saved);
    const stale = students.find(({ outOfDate }) => outOfDate);
    if (stale) {
      const message = `The result of ${stale.entry.id} is out of date: ${stale.outOfDate}.`;
      throw new DiagnosticError({ message, fix: regradeAdvice(saved, options) });
    }
    const marks = saved.readMarks().students;
    const toSettle = ({ entry, result }: Rescored): StaleMarks =>
      isMarkedForOtherWork(result) ? staleMarks(entry, marks.get(entry.id) ?? noMarks) : new Map();
    const rowsOf = (student: Rescored, marker: string): BlankRow[] =>
      pendingRows(
        student,
        marker,
        toSettle(student),
        marksFor(student.entry, (id) => marks.get(id)),
      );
    const waiting = students.filter(
      (each) => (each.result.score.pending > 0 && standsForGroup(each.entry)) || toSettle(each).size > 0,
    );
    if (waiting.length === 0) return { sheets: [], work };

    const present = await readdir(folder).catch((): string[] => []);
    const earlier = await readSheets(
      saved,
      [...files.values()].filter((file) => present.includes(file)).map((file) => join(folder, file)),
    );
    confirmImported(saved, earlier, ({ id, criterion, digest }) => {
      const student = waiting.find(({ entry }) => entry.id === id);
      if (!student || !digest) return false;
      return student.result.provenance.submissionDigest.startsWith(digest) && toSettle(student).has(criterion.id);
    });
    const split = splitClass(students, new Set(waiting), [...files.keys()], earlier);
    await mkdir(folder, { recursive: true });
    const sheets: ExportedSheets['sheets'] = [];
    for (const [marker, file] of files) {
      const own = waiting.filter(({ entry }) => split.get(entry.id) === marker);
      const rows = own.flatMap((student) => rowsOf(student, marker));
      await writeFileAtomic(join(folder, file), renderSheet(name, rows));
      sheets.push({ path: join(folder, file), marker: marker || undefined, students: own.length, rows: rows.length });
    }
    await writeWork(waiting, work);
    return { sheets, work };
  });
}

export function sheetsFolder({ course, assignment }: SavedClass): string {
  return join(course, 'marks', assignment.name, 'sheets');
}

/** Throws one error with every mistake in any of them. */
export async function readSheets({ assignment, record }: SavedClass, paths: string[]): Promise<SheetRow[]> {
  const tables = await Promise.all(paths.map((path) => readTable(path, sheetKind)));
  return withAllMistakes((report) =>
    tables.flatMap((table) => sheetRowsIn(table, { assignment, ids: record.students }, report)),
  );
}

/** The file of each marker. Nobody in particular is the marker ''. */
function sheetFiles(markers: string[]): Map<string, string> {
  const fileOf = (marker: string): string => `${safeId(marker.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-'))}.csv`;
  const files = new Map(markers.map((marker) => [marker.trim(), fileOf(marker.trim())]));
  if (files.has('') || new Set(files.values()).size < markers.length) {
    throw new DiagnosticError({
      message: 'The names of the markers are not all distinct.',
      fix: 'Give each --marker a name of their own.',
    });
  }
  return files.size > 0 ? files : new Map([['', 'sheet.csv']]);
}

/** A sheet that is written again must hold nobody's only copy of their work. */
function confirmImported(saved: SavedClass, rows: SheetRow[], settles: (row: SheetRow) => boolean): void {
  const { students } = saved.readMarks();
  const lost = rows.find((row) => {
    const { id, criterion, points, why } = row;
    const mark = students.get(id)?.criteria[criterion.id];
    return (
      (points !== undefined && (mark?.points !== points || settles(row))) || (why !== undefined && mark?.why !== why)
    );
  });
  if (!lost) return;
  throw new DiagnosticError({
    place: lost.place,
    message: 'This sheet has marks that are not imported, and would be written over.',
    fix: `Run "gradecase sheet import ${saved.assignment.name}" first, move the sheet away, or choose another folder with --to.`,
  });
}

/** Those who are marked already still count towards their marker's share, so finishing early brings no more work. */
function splitClass(
  students: Rescored[],
  waiting: Set<Rescored>,
  markers: string[],
  earlier: SheetRow[],
): Map<string, string> {
  const markedBy = students.flatMap(({ entry, result }) =>
    result.criteria.flatMap(({ manual, mark }) => (manual && mark?.by ? [[entry.id, mark.by] as const] : [])),
  );
  const known = new Map([...markedBy, ...earlier.map(({ id, marker }) => [id, marker ?? ''] as const)]);
  const sharing = students.filter((each) => waiting.has(each) || markers.includes(known.get(each.entry.id) ?? '\0'));
  return splitAmong(
    sharing.map(({ entry }) => entry.id),
    markers,
    known,
  );
}

/** A group is marked once, under its first member. An old mark is settled under the member whose file has it. */
function standsForGroup({ id, group }: Rescored['entry']): boolean {
  return id === (group?.members?.[0] ?? id);
}

function pendingRows({ entry, result }: Rescored, marker: string, stale: StaleMarks, pooled: StudentMarks): BlankRow[] {
  const { id, student } = entry;
  const digest = result.provenance.submissionDigest;
  // What only waits for its gate needs nothing from the marker.
  return result.criteria
    .filter(
      ({ id, pending, manual, gate, passed, total }) =>
        stale.has(id) ||
        (standsForGroup(entry) &&
          pending &&
          !Object.hasOwn(pooled.criteria, id) &&
          (manual || gate?.state !== 'waiting' || passed < total)),
    )
    .map((criterion) => ({ id, name: student?.name, marker, criterion, digest, earlier: stale.get(criterion.id) }));
}

async function writeWork(students: Rescored[], work: string): Promise<void> {
  for (const { entry } of students) {
    await rm(join(work, entry.id), { recursive: true, force: true });
    for (const [path, text] of Object.entries(entry.submission?.files ?? {})) {
      await mkdir(dirname(join(work, entry.id, path)), { recursive: true });
      await writeFile(join(work, entry.id, path), encodeText(text));
    }
  }
}
