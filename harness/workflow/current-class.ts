import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Move } from '../model/move.ts';
import type { Result } from '../model/result.ts';
import { forAudience } from '../report/audience.ts';
import { renderClassPage, renderGradesCsv } from '../report/class.ts';
import { renderHtml } from '../report/html.ts';
import { commandLine } from '../report/shell.ts';
import { dropsFirst, moveBetween } from '../score/moves.ts';
import { lockOutput } from '../store/output-lock.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { inParallel } from './in-parallel.ts';
import { openSavedClass, type Rescored, type SavedClass, type SavedClassOptions } from './saved-class.ts';

/** Opens a graded class for work that writes among its reports, which `grade` must not do meanwhile. */
export async function withLockedClass<Value>(
  name: string,
  options: SavedClassOptions,
  work: (saved: SavedClass) => Promise<Value>,
): Promise<Value> {
  const saved = await openSavedClass(name, options);
  const { path } = saved.reports;
  const unlock = await lockOutput(path);
  try {
    const { record } = await ReportFolder.open(path, name);
    // A run's history is numbered on only when it finishes.
    if (record?.revision !== saved.record.revision || existsSync(join(path, 'history', `${saved.record.revision}`))) {
      const message = 'The last run did not finish, so some results are new and some are old.';
      throw new DiagnosticError({ message, fix: regradeAdvice(saved, options) });
    }
    return await work(saved);
  } finally {
    await unlock();
  }
}

/** Everybody, under the marks as they are now. */
export function rescoreClass({ record, student, readMarks }: SavedClass): Promise<Rescored[]> {
  const marks = readMarks();
  return inParallel(record.students, 8, (id) => student(id, marks));
}

/** Writes what `grade` would write for marks given since it ran, and gives who moved. */
export async function updateReports(
  { assignment, reports, record }: SavedClass,
  students: Rescored[],
): Promise<Move[]> {
  const { name, hiddenCases } = assignment;
  const changed = students.filter(({ saved, result }) => JSON.stringify(saved) !== JSON.stringify(result));
  if (changed.length === 0) return [];
  const rerun = (caseId: string): string => `gradecase check ${name} --case ${caseId}`;
  const pageOf = (result: Result): string => renderHtml(forAudience(result, 'student', hiddenCases), { rerun });
  await inParallel(changed, 8, ({ entry, result }) => reports.saveStudent({ result, entry, page: pageOf(result) }));
  const moves = changed.flatMap(({ saved, result }) => moveBetween(saved, result) ?? []).sort(dropsFirst);
  const results = students.map(({ result }) => forAudience(result, 'staff', hiddenCases));
  const { formatVersion: _, assignment: __, revision: ___, ...kept } = record;
  await reports.saveClass(kept, { gradesCsv: renderGradesCsv(results), page: renderClassPage(results), moves });
  return moves;
}

export function regradeAdvice({ assignment, record }: SavedClass, { course, out }: SavedClassOptions): string {
  const [download = '<download>', secondBox] = record.sources.map((path) =>
    path.startsWith(process.cwd() + sep) ? relative(process.cwd(), path) : path,
  );
  const flags = Object.entries({ '--second-box': secondBox, '--course': course, '--out': out });
  const words = [
    'gradecase',
    'grade',
    assignment.name,
    download,
    ...flags.flatMap(([flag, value]) => (value ? [flag, value] : [])),
  ];
  return `Grade again, with any --roster or --runner that you gave before:\n  ${commandLine(words)}`;
}
