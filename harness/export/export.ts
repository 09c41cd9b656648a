import { mkdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { strayMarks } from '../class/class-list.ts';
import { rescoreClass, updateReports, withLockedClass } from '../class/current-class.ts';
import type { Rescored, SavedClass, SavedClassOptions } from '../class/saved-class.ts';
import { findFeedbackColumn, findGradeColumn } from '../lms/gradebooks/columns.ts';
import { type Filled, type FillOptions, fillGradebook, type Grade } from '../lms/gradebooks/fill-gradebook.ts';
import { matchRoster } from '../lms/gradebooks/match.ts';
import { type Enrolled, type Roster, rosterIn, rosterKind } from '../lms/gradebooks/roster.ts';
import { lmsCalled } from '../lms/systems.ts';
import { parseTable, readTable } from '../lms/tables/read-table.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Move } from '../model/move.ts';
import type { VisibleResult } from '../model/result.ts';
import { forAudience } from '../report/audience.ts';
import { renderCsv } from '../report/spreadsheet.ts';
import { writeFeedback } from './feedback-files.ts';
import { latenessNotes, withGradebookTimes } from './late-work.ts';
import { unfinishedIn } from './unfinished.ts';
import { confirmNoGroupFolders, possiblePartners } from './unsettled.ts';

export interface ExportOptions extends SavedClassOptions, FillOptions {
  /** The grades' column: its title, or its number in the LMS. */
  column?: string;
  feedbackColumn?: string;
  /** False fills in the grades alone. */
  feedback?: boolean;
  /** Goes on despite unfinished grades, and leaves their cells. `so-far` writes those that only await marks. */
  unfinished?: 'skip' | 'so-far';
  /** By default export/ among the reports. */
  to?: string;
}

export interface Exported extends Omit<Filled, 'bytes'> {
  /** The filled copy. */
  gradebook: string;
  /** The heading of the column that was filled. */
  column: string;
  /** A folder of pages, or Moodle's zip. */
  feedback?: string;

  /** Ids of those who were graded, and have no row. */
  withoutRow: string[];
  /** Who moved through marks given since the reports were last written. */
  moves: Move[];
  /** For staff: those whose grade was written, and whom a person should look at. */
  flagged: VisibleResult[];
}

/** Fills the grades into a copy of a gradebook, and writes the feedback. The reports are brought up to date with it. */
export function exportGrades(name: string, gradebook?: string, options: ExportOptions = {}): Promise<Exported> {
  return withLockedClass(name, options, async (saved) => {
    const { assignment, reports, record } = saved;
    const stored = await rescoreClass(saved);
    const strays = strayMarks(assignment, saved.readMarks(), record.students);
    const roster = await openGradebook(gradebook, saved, stored);
    const folder = resolve(options.to ?? join(reports.path, 'export'));
    const target = join(folder, basename(roster.table.file));
    if (gradebook !== undefined) await confirmDistinct(gradebook, target);
    const column = findGradeColumn(roster, assignment, options.column);
    const feedbackColumn =
      options.feedback === false ? undefined : findFeedbackColumn(roster, column, options.feedbackColumn);

    confirmNoGroupFolders(saved, stored, roster, options);
    const people = stored.map(({ entry }) => ({ id: entry.id, ...entry.student }));
    const matching = matchRoster(people, record.system, roster);
    if (matching.rows.size + matching.doubts.length === 0) {
      const message = `Nobody who was graded is in this file: it has ids such as ${roster.students[0]?.id}, and the class such as ${people[0]?.id}.`;
      const lms = lmsCalled(record.system);
      const fix = lms.warningFor?.(stored.map(({ entry }) => entry)) ?? lms.advice.roster;
      throw new DiagnosticError({ place: { file: roster.table.file }, message, fix });
    }
    const students = await withGradebookTimes(saved, stored, matching);
    const unfinished = unfinishedIn(saved, students, matching, options);
    const finished = students.filter(({ entry }) => !unfinished.ids.has(entry.id));
    const partners = possiblePartners(saved, students, matching, roster);
    const grades = [
      ...finished.flatMap(({ entry: { id }, result }): Grade | [] => {
        const student = matching.rows.get(id);
        const visible =
          result.status === 'missing' ? undefined : forAudience(result, 'student', assignment.hiddenCases);
        return student ? { id, student, result: visible } : [];
      }),
      // While part of the class has no result, a row without one may be of somebody who did hand in.
      ...(record.withoutResult > 0 ? [] : matching.absent).map((student: Enrolled) => ({ id: student.id, student })),
    ].filter(({ student }) => !partners.rows.has(student));
    const max = students.find(({ outOfDate }) => !outOfDate)?.result.score.max ?? students[0]?.result.score.max ?? 0;
    const { bytes, written, missing, notes } = fillGradebook({ roster, column, feedbackColumn }, grades, max, options);

    const moves = await updateReports(saved, students);
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(target, bytes);
    const handedIn = finished.filter(({ result }) => result.status !== 'missing');
    const feedback = options.feedback === false ? undefined : await writeFeedback(saved, handedIn, folder);
    const withoutRow = handedIn.map(({ entry }) => entry.id).filter((id) => !matching.rows.has(id));
    const results = finished.map(({ result }) => forAudience(result, 'staff', assignment.hiddenCases));
    const refused = results.filter(({ status, submission }) => status === 'refused' && written.includes(submission));
    const zeros =
      refused.length > 0 ? [`Refused, and so given 0: ${refused.map(({ submission }) => submission).join(', ')}.`] : [];
    return {
      ...{ gradebook: target, column: column.heading, feedback, written, missing, withoutRow, moves },
      flagged: results.filter(({ attention }) => attention.length > 0),
      notes: [
        ...zeros,
        ...strays,
        ...unfinished.notes,
        ...partners.notes,
        ...latenessNotes(saved, finished, roster),
        ...roster.notes,
        ...notes,
      ],
    };
  });
}

/** Without a gradebook, a plain one is made. */
async function openGradebook(
  path: string | undefined,
  { assignment, record }: SavedClass,
  students: Rescored[],
): Promise<Roster> {
  const kind = rosterKind(record.system);
  if (path !== undefined) return rosterIn(await readTable(path, kind), record.system);
  const rows = students.map(({ entry: { id, student } }) => [id, student?.name, student?.email, '', '']);
  const csv = renderCsv([['id', 'name', 'email', 'grade', 'feedback'], ...rows], { bom: true });
  return rosterIn(parseTable(Buffer.from(csv), kind, `${assignment.name}.csv`), 'folder');
}

async function confirmDistinct(gradebook: string, target: string): Promise<void> {
  const [given, existing] = await Promise.all([stat(gradebook), stat(target).catch(() => undefined)]);
  if (given.ino !== existing?.ino || given.dev !== existing.dev) return;
  throw new DiagnosticError({
    message: `The filled copy would replace ${gradebook} itself.`,
    fix: 'Give the file that you downloaded, or choose another folder with --to.',
  });
}
