import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { rescoreClass, updateReports, withLockedClass } from '../class/current-class.ts';
import type { SavedClass, SavedClassOptions } from '../class/saved-class.ts';
import { editStudentMarks, type MarksEdit } from '../marks/edit-marks.ts';
import { type Diagnostic, DiagnosticError, describePlace } from '../model/diagnostic.ts';
import { grouped } from '../model/grouped.ts';
import { type StudentMarks, shortDigestLength } from '../model/marks.ts';
import { isMarkedForOtherWork } from '../score/attention.ts';
import { marksOn } from '../score/marked-work.ts';
import { isStale } from '../score/replaced-work.ts';
import { readSheets, sheetsFolder } from './export-sheets.ts';
import type { SheetRow } from './marking-sheet.ts';

export interface SheetImportOptions extends SavedClassOptions {
  /** Who marked the rows that name no marker. */
  by?: string;
}

export interface ImportedSheets {
  /** How many marks were written, and how many were there already. */
  imported: number;
  unchanged: number;
  /** Marks that were not taken. */
  conflicts: Diagnostic[];
  /** Ids of those who still await a mark. */
  pending: string[];
}

/** Takes marks from sheets into marks/, and brings the reports up to date. A faulty sheet throws, and changes nothing. */
export function importSheets(
  name: string,
  paths: string[] = [],
  options: SheetImportOptions = {},
): Promise<ImportedSheets> {
  return withLockedClass(name, options, async (saved) => {
    const all = await readSheets(saved, paths.length > 0 ? paths : await sheetsIn(saved));
    const rows = all
      .filter(({ points }) => points !== undefined)
      .map((row) => ({ ...row, marker: row.marker ?? options.by }));
    const unsigned = rows.find(({ marker }) => !marker);
    if (unsigned) {
      const fix = 'Fill in the column "marker", or add --by and the name.';
      throw new DiagnosticError({ place: unsigned.place, message: 'This row does not say who marked it.', fix });
    }
    const before = new Map((await rescoreClass(saved)).map((each) => [each.entry.id, each]));
    const outcome: ImportedSheets = { imported: 0, unchanged: 0, conflicts: [], pending: [] };
    for (const [id, own] of grouped(rows, (row) => row.id)) {
      const { entry, result } = before.get(id) ?? {};
      const digest = result?.provenance.submissionDigest ?? '';
      await editStudentMarks(saved.course, saved.assignment, id, (current) =>
        [...grouped(own, ({ criterion }) => criterion.id).values()].flatMap((same) => {
          const decision = decide(same, marksOn(entry, current), digest, `marks/${name}/students/${id}.yaml`);
          if (decision === 'unchanged') outcome.unchanged++;
          else if ('fix' in decision) outcome.conflicts.push(decision);
          else outcome.imported++;
          return decision === 'unchanged' || 'fix' in decision ? [] : decision;
        }),
      );
    }
    const students = await rescoreClass(saved);
    await updateReports(saved, students);
    return {
      ...outcome,
      pending: students
        .filter(({ result }) => result.score.pending > 0 || isMarkedForOtherWork(result))
        .map(({ entry }) => entry.id),
    };
  });
}

/** `rows` are all that the sheets say of one criterion of one student. */
function decide(
  rows: [SheetRow, ...SheetRow[]],
  { criteria }: StudentMarks,
  digest: string,
  file: string,
): MarksEdit | Diagnostic | 'unchanged' {
  const isCurrent = (row: SheetRow): boolean => digest.startsWith(row.digest ?? '');
  // A row for the present submission supersedes those for an earlier one.
  const current = rows.some(isCurrent) ? rows.filter(isCurrent) : rows;
  const row = current.find(({ why }) => why) ?? (current[0] as SheetRow);
  const { place, id, criterion, points, why, marker } = row;
  type Opinion = { points?: number; why?: string };
  const differs = (other: Opinion): boolean =>
    other.points !== points || Boolean(why && other.why && other.why !== why);
  const said = (opinion: Opinion): string => `${opinion.points}${opinion.why ? ` ("${opinion.why}")` : ''}`;
  const here = `${id} has ${said(row)} for ${criterion.id} here`;

  const rival = current.find(differs);
  if (rival)
    return {
      place,
      message: `${here}, and ${said(rival)} at ${describePlace(rival.place)}.`,
      fix: 'Make the two agree, or blank one.',
    };
  const mark = Object.hasOwn(criteria, criterion.id) ? criteria[criterion.id] : undefined;
  // Only a key shows that the row is about the new work. An old sheet without keys must not keep a mark.
  const settles = mark && isStale(mark, digest) && current.some((each) => each.digest && isCurrent(each));
  if (mark && !settles && differs(mark)) {
    const fix = `To take the sheet's, remove the mark from ${file} and import again. To keep the other, blank this row.`;
    return { place, message: `${here}, and already has ${said(mark)} from ${mark.by}.`, fix };
  }
  if (mark && !settles && (mark.why || !why)) return 'unchanged';
  if (!isCurrent(row)) {
    const fix = 'Look at the new submission. To take the mark for it, empty the key of this row and import again.';
    return { place, message: `${here}, but their submission has changed since the sheet was made.`, fix };
  }
  return {
    section: 'marks',
    key: criterion.id,
    value: {
      points,
      why: why ?? (mark?.points === points ? mark?.why : undefined),
      by: marker,
      digest: digest.slice(0, shortDigestLength),
    },
  };
}

async function sheetsIn(saved: SavedClass): Promise<string[]> {
  const folder = relative(process.cwd(), sheetsFolder(saved)) || '.';
  // Spreadsheets leave lock files beside what is open. A workbook is listed, so that it is refused and not overlooked.
  const files = (await readdir(folder).catch(() => [])).filter((file) =>
    /^[^.~].*\.(csv|tsv|txt|xlsx?|ods)$/i.test(file),
  );
  if (files.length > 0) return files.sort().map((file) => join(folder, file));
  throw new DiagnosticError({
    message: `There are no sheets in ${folder}.`,
    fix: `Name the files, or make some with "gradecase sheet export ${saved.assignment.name}".`,
  });
}
