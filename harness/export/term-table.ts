import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { findCourse } from '../assignment/course.ts';
import { rescoreClass, updateReports, withLockedClass } from '../class/current-class.ts';
import { finderAmong, lastingId, type Person } from '../class/same-student.ts';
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
}

/** Writes a row for each student and a column for each graded assignment, and brings the reports up to date with it. */
export async function exportTerm(options: TermOptions = {}): Promise<TermTable> {
  const course = await findCourse(process.cwd(), options.course);
  const all = (await inDeadlineOrder(course)).map(({ name }) => name);
  const assignments = all.filter((name) => existsSync(join(course, 'reports', name, 'class.json')));
  if (assignments.length === 0) {
    throw new DiagnosticError({
      message: 'reports/ holds no graded class.',
      fix: 'Run "gradecase grade" first, without --out.',
    });
  }
  const ungraded = all.filter((name) => !assignments.includes(name));
  const notes = ungraded.length > 0 ? [`Not graded in reports/, and so left out: ${list(ungraded)}.`] : [];
  const rows: Row[] = [];
  for (const name of assignments)
    notes.push(...(await addColumn(name, rows, { course: options.course, cacheDir: options.cacheDir })));

  const settings = loadTermSettings(course);
  const lines = rows.map((row) => {
    const total = standingOf(row, settings)?.lateDays ?? settings.lateDays?.total ?? 0;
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

/** A cell has a number only where `export` would write one. */
function addColumn(name: string, rows: Row[], options: CourseOptions): Promise<string[]> {
  return withLockedClass(name, options, async (saved) => {
    const students = await rescoreClass(saved);
    const nobody = { rows: new Map(), unknown: [], absent: [], doubts: [] };
    const unfinished = unfinishedIn(saved, students, nobody, { ...options, unfinished: 'skip' });
    const find = finderAmong(rows);
    for (const { entry, result, lateDaysSpent = 0 } of students) {
      const person = { id: entry.id, student: entry.student, system: saved.record.system };
      const row = find(person) ?? { ...person, cells: new Map(), spent: 0 };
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
      row.spent += lateDaysSpent;
    }
    const moved = (await updateReports(saved, students)).length > 0;
    return [
      ...unfinished.notes,
      ...(moved ? ['Grades have moved since its reports were written. Export it again.'] : []),
    ].map((note) => `${name}: ${note}`);
  });
}
