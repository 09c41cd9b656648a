import { join, resolve } from 'node:path';
import { openAssignment } from '../grading/open-course.ts';
import type { CourseOptions } from '../grading/options.ts';
import { marksFor } from '../marks/group-marks.ts';
import { loadMarks } from '../marks/load-marks.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import type { ClassMarks } from '../model/marks.ts';
import type { Result } from '../model/result.ts';
import { chooseAttempt, staffChoice } from '../score/attempts.ts';
import { latenessOf } from '../score/lateness.ts';
import { resultOf } from '../score/result.ts';
import { type ClassRecord, ReportFolder } from '../store/report-folder.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { type Reported, withArrival } from './arrivals.ts';
import { loadCommitList } from './commit-list.ts';
import { isCommitCurrent } from './commits.ts';
import { personIn } from './same-student.ts';
import { entriesIn, openTerm, type Term } from './term.ts';

export interface SavedClassOptions extends CourseOptions {
  /** Where `grade` wrote. By default reports/<assignment> in the course. */
  out?: string;
}

/** A class as `grade` left it, for the commands that come after. */
export interface SavedClass {
  course: string;
  assignment: Assignment;
  reports: ReportFolder;
  record: ClassRecord;
  term: Term;
  /** Reads marks/ afresh: all of it, or what bears on one student. */
  readMarks(onlyId?: string): ClassMarks;
  /** Scores the saved evidence under these marks. It runs nothing and writes nothing. */
  student(id: string, marks: ClassMarks, reported?: Reported): Promise<Rescored>;
}

export interface Rescored {
  entry: Entry;
  /** As in result.json. */
  saved: Result;
  /** With the marks as they are now. It is `saved` where `outOfDate`. */
  result: Result;
  lateDaysSpent?: number;
  /** Why only `grade` can give this student's present result. */
  outOfDate?: string;
}

export async function openSavedClass(name: string, options: SavedClassOptions = {}): Promise<SavedClass> {
  const { course, assignment } = await openAssignment(name, options);
  const reports = await ReportFolder.open(resolve(options.out ?? join(course, 'reports', name)), name);
  const fix = `Run "gradecase grade ${name} <download>" first, or say with --out where its results are.`;
  const { record } = reports;
  if (!record) throw new DiagnosticError({ message: `${reports.path} holds no graded class.`, fix });
  const assignmentDigest = digestOf(await loadPlan(course, assignment));

  const { system } = record;
  const term = await openTerm(course, assignment, reports.path, async () =>
    (await entriesIn(reports)).map((entry) => personIn(system, entry)),
  );
  const commits = await loadCommitList(course, name);

  // Marks that were read for one student lack those of their partners.
  const whole = new WeakSet<ClassMarks>();
  function readMarks(onlyId?: string): ClassMarks {
    const marks = loadMarks(course, assignment, onlyId);
    if (onlyId === undefined) whole.add(marks);
    return marks;
  }

  async function student(id: string, given: ClassMarks, reported?: Reported): Promise<Rescored> {
    const [stored, saved, evidence] = await Promise.all([
      reports.readEntry(id),
      reports.readResult(id),
      reports.readEvidence(id),
    ]);
    if (!stored || !saved) throw new DiagnosticError({ message: `The results of ${id} are missing or damaged.`, fix });
    const entry = withArrival(stored, reported);
    const stale = (outOfDate: string): Rescored => ({ entry, saved, result: saved, outOfDate });
    const holding = (member: string) => (member === id || whole.has(given) ? given : readMarks(member));
    const marks = term.marksOf(
      personIn(system, entry),
      marksFor(entry, (member) => holding(member).students.get(member)),
    );
    if (saved.provenance.assignmentDigest !== assignmentDigest) return stale('the assignment has changed');
    if (entry.attempts.length > 0 && chooseAttempt(entry.attempts, assignment.policy, marks).index !== entry.counted) {
      return stale('another attempt counts now');
    }
    if (entry.attempts.length > 0 && (staffChoice(marks, entry.attempts.length) ?? 0) > entry.attempts.length)
      return stale('it has no such attempt');
    if (entry.submission && !isCommitCurrent(entry, assignment.policy, marks, commits))
      return stale('another commit counts now');
    // Evidence from an earlier upload may lie beside a result that has none.
    const wasExamined = saved.cases.length + saved.rules.length > 0;
    if (!wasExamined && saved.status === 'ungraded') return { entry, saved, result: saved };
    if (wasExamined && !evidence) return stale('its evidence is missing');
    const { submissionDigest: _, patchedDigest, ...run } = saved.provenance;
    const result = resultOf(assignment, entry, wasExamined ? { evidence } : {}, marks, run);
    const counted = entry.attempts[entry.counted];
    const lateDaysSpent = counted && latenessOf(assignment.policy, counted, marks).spent;
    return result.provenance.patchedDigest === patchedDigest
      ? { entry, saved, result, lateDaysSpent }
      : stale('its patch has changed');
  }
  return { course, assignment, reports, record, term, readMarks, student };
}
