import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Move } from '../model/move.ts';
import { commandLine } from '../report/shell.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { lockOutput } from '../store/output-lock.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { ClassReports } from './class-reports.ts';
import { openSavedClass, type Rescored, type SavedClass, type SavedClassOptions } from './saved-class.ts';

/** Opens a graded class for work that writes among its reports, which `grade` must not do meanwhile. */
export async function withLockedClass<Value>(
  name: string,
  options: SavedClassOptions & { isBrief?: boolean },
  work: (saved: SavedClass) => Promise<Value>,
): Promise<Value> {
  let saved = await openSavedClass(name, options);
  const { path } = saved.reports;
  const unlock = await lockOutput(path, options.isBrief);
  try {
    const { record } = await ReportFolder.open(path, name);
    // Another run may have finished while this one waited.
    if (record?.revision !== saved.record.revision) saved = await openSavedClass(name, options);
    // A run's history is numbered on only when it finishes.
    if (existsSync(join(path, 'history', `${saved.record.revision}`))) {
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
  const isChanged = ({ saved, result }: Rescored): boolean => JSON.stringify(saved) !== JSON.stringify(result);
  if (!students.some(isChanged)) return [];
  const written = new ClassReports(assignment, reports);
  const results = await inParallel(students, 8, async (each) =>
    isChanged(each) ? written.save(each) : written.keep(each.result),
  );
  const { formatVersion: _, assignment: __, revision: ___, ...kept } = record;
  return (await written.finish(results, kept)).moves;
}

export function regradeAdvice(saved: SavedClass, options: SavedClassOptions): string {
  return `Grade again:\n  ${regradeCommand(saved, options)}`;
}

/** The command that graded this class. */
export function regradeCommand(
  { assignment, record }: SavedClass,
  { course, out, cacheDir }: SavedClassOptions,
): string {
  const [download = '<download>', secondBox, roster] = [record.sources[0], record.sources[1], record.roster].map(
    (path) => (path?.startsWith(process.cwd() + sep) ? relative(process.cwd(), path) : path),
  );
  const flags = { 'second-box': secondBox, roster, runner: record.runner, course, out, 'cache-dir': cacheDir };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
  return commandLine(['gradecase', 'grade', assignment.name, download, ...given]);
}
