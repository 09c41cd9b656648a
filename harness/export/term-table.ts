import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { findCourse } from '../assignment/course.ts';
import { rescoreClass, updateReports, withLockedClass } from '../class/current-class.ts';
import { gradedIn, notedPlaces, placesOf } from '../class/report-places.ts';
import { finderAmong, keysOf, lastingId, type Person, personIn } from '../class/same-student.ts';
import type { SavedClassOptions } from '../class/saved-class.ts';
import { inDeadlineOrder, standingOf } from '../class/term.ts';
import type { CourseOptions } from '../grading/options.ts';
import { loadTermSettings } from '../marks/term-settings.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { renderCsv } from '../report/spreadsheet.ts';
import { list } from '../text/words.ts';
import { unfinishedIn } from './unfinished.ts';

export interface TermOptions extends CourseOptions {
  /** By default reports/term.csv in the course. */
  to?: string;
  /** Folders of results, for assignments that were graded into several. */
  from?: string[];
}

export interface TermTable {
  file: string;
  /** Those that are graded, in the order of their deadlines. */
  assignments: string[];
  students: number;
  /** Sentences for staff. */
  notes: string[];
}

interface Row extends Person {
  cells: Map<string, number | string>;
  spent: number;
  /** All that any assignment calls them. */
  keys: string[];
}

/** Writes a row for each student and a column for each graded assignment, and brings the reports up to date with it. */
export async function exportTerm(options: TermOptions = {}): Promise<TermTable> {
  const course = await findCourse(process.cwd(), options.course);
  const all = (await inDeadlineOrder(course)).map(({ name }) => name);
  const places = placesFor(course, all, options.from ?? []);
  const assignments = [...places.keys()];
  if (assignments.length === 0) {
    throw new DiagnosticError({ message: 'No assignment has been graded.', fix: 'Run "gradecase grade" first.' });
  }
  const ungraded = all.filter((name) => !places.has(name));
  const notes = ungraded.length > 0 ? [`Not graded, and so left out: ${list(ungraded)}.`] : [];
  const rows: Row[] = [];
  for (const [name, out] of places) {
    const isUsual = out === join(course, 'reports', name);
    const others = notedPlaces(course, name).filter((each) => each !== out);
    if (others.length > 0) notes.push(`${name}: Read from ${out}, and not ${list(others)}. --from chooses.`);
    else if (!isUsual) notes.push(`${name}: Read from ${out}.`);
    const own = { course: options.course, cacheDir: options.cacheDir, out: isUsual ? undefined : out };
    notes.push(...(await addColumn(name, rows, own)));
  }

  const settings = loadTermSettings(course);
  const lines = rows.map((row) => {
    const total = standingOf(row.keys, settings)?.lateDays ?? settings.lateDays?.total ?? 0;
    return [
      ...[lastingId(row) && row.id, row.student?.name, row.student?.email],
      ...assignments.map((name) => row.cells.get(name)),
      ...(settings.lateDays ? [row.spent, total - row.spent] : []),
    ];
  });
  const header = [
    'id',
    'name',
    'email',
    ...assignments,
    ...(settings.lateDays ? ['late days spent', 'late days left'] : []),
  ];
  const file = resolve(options.to ?? join(course, 'reports', 'term.csv'));
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, renderCsv([header, ...lines.sort((a, b) => (`${a}` < `${b}` ? -1 : 1))], { bom: true }));
  return { file, assignments, students: rows.length, notes };
}

/** The folder of each assignment that is graded. */
function placesFor(course: string, names: string[], from: string[]): Map<string, string> {
  const given = new Map<string, string>();
  for (const folder of from) {
    const name = gradedIn(folder);
    if (!name || !names.includes(name) || given.has(name)) {
      throw new DiagnosticError({
        message:
          name && given.has(name) ? `--from has two folders for ${name}.` : `${folder} holds no class of this course.`,
        fix: 'Give --from the folder that was the --out of "gradecase grade", once for an assignment.',
      });
    }
    given.set(name, resolve(folder));
  }
  return new Map(
    names.flatMap((name) => {
      const chosen = given.get(name);
      const places = chosen ? [chosen] : placesOf(course, name);
      if (places.length < 2) return places.map((place) => [name, place] as const);
      const message = `${name} was graded into ${list(places)}.`;
      throw new DiagnosticError({ message, fix: 'Say which counts, with --from.' });
    }),
  );
}

/** A cell has a number only where `export` would write one. */
function addColumn(name: string, rows: Row[], options: SavedClassOptions): Promise<string[]> {
  return withLockedClass(name, options, async (saved) => {
    const students = await rescoreClass(saved);
    const nobody = { rows: new Map(), unknown: [], absent: [], doubts: [] };
    const unfinished = unfinishedIn(saved, students, nobody, { ...options, unfinished: 'skip' });
    const find = finderAmong(rows);
    for (const { entry, result, lateDaysSpent = 0 } of students) {
      const person = personIn(saved.record.system, entry);
      const row: Row = find(person) ?? { ...person, cells: new Map(), spent: 0, keys: [] };
      if (row.cells.has(name)) {
        throw new DiagnosticError({
          message: `Two students of ${name}, one of them ${entry.id}, could be ${row.id} of an earlier assignment.`,
          fix: 'Grade both assignments with a --roster that gives each student an e-mail address of their own.',
        });
      }
      if (row.cells.size === 0) rows.push(row);
      row.student = {
        name: row.student?.name ?? entry.student?.name,
        email: row.student?.email ?? entry.student?.email,
      };
      const grade = result.status === 'missing' ? '' : (result.score.earned ?? '');
      row.cells.set(name, unfinished.ids.has(entry.id) ? 'unfinished' : grade);
      row.keys.push(...keysOf(person));
      row.spent += lateDaysSpent;
    }
    const moved = (await updateReports(saved, students)).length > 0;
    return [
      ...unfinished.notes,
      ...(moved ? ['Grades have moved since its reports were written. Export it again.'] : []),
    ].map((note) => `${name}: ${note}`);
  });
}
