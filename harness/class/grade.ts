import { join, resolve } from 'node:path';
import { type Graded, Grader } from '../grading/grader.ts';
import { openAssignment } from '../grading/open-course.ts';
import type { QueueOptions, RunOptions } from '../grading/options.ts';
import { resolveRun } from '../grading/settings.ts';
import { lmsCalled } from '../lms/systems.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Entry } from '../model/entry.ts';
import type { Move } from '../model/move.ts';
import type { Result, VisibleResult } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { compiledParts } from '../sandbox/compile-supervisor.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { markedFor } from '../score/marked-work.ts';
import { withReplacedWork } from '../score/replaced-work.ts';
import { lockOutput } from '../store/output-lock.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { count } from '../text/words.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { suggest } from '../yaml/suggest.ts';
import { isUnchecked, withEarlierArrival } from './arrivals.ts';
import { type ClassList, type ClassOptions, type Listed, openClassList } from './class-list.ts';
import { ClassReports } from './class-reports.ts';
import { withEarlierOptions } from './earlier-options.ts';
import { readEarlierClass } from './earlier-work.ts';
import { notePlace } from './report-places.ts';

export interface GradeOptions extends RunOptions, ClassOptions, QueueOptions {
  /** By default reports/<assignment> in the course. */
  out?: string;
  /** Grade only these ids. The others keep the results that they have. */
  students?: string[];
  /** Called before anything is run. */
  onWarning?(sentences: string): void;
  onProgress?(progress: { done: number; total: number; result: VisibleResult }): void;
}

export interface GradedClass {
  out: string;
  /** Each explanation is cut to its summary; the whole is in the student's result.json. */
  results: VisibleResult[];
  /** Whose score or status differs from the last finished run's, drops first. */
  moves: Move[];
  /** The folder that keeps the results which this run replaced, if it replaced any. */
  previous?: string;
  /** Sentences for staff about the run as a whole. */
  notes: string[];
}

/** Grades a class. Each student is saved when finished, so an interrupted run resumes where it was. */
export async function grade(name: string, path?: string, options: GradeOptions = {}): Promise<GradedClass> {
  confirmQueueOptions(path, options);
  const settings = await resolveRun(options);
  const isSupervised = process.platform === 'linux' && options.queue === undefined && options.supervisor !== false;
  // On another core, while the course is read. The runner reports any failure.
  if (isSupervised) compiledParts(settings.cacheDir).catch(() => {});
  const { course, assignment, notes } = await openAssignment(name, options);
  const plan = await loadPlan(course, assignment);
  const out = resolve(options.out ?? join(course, 'reports', name));
  const download = path ?? join(course, 'submissions', name);
  const earlier = await withEarlierOptions(name, download, out, options);
  const graded = await readEarlierClass(name, out, options);
  const list = await openClassList(course, assignment, download, [out], { ...earlier.options, graded, out });
  list.notes.unshift(...notes, ...earlier.notes);
  let unlock: (() => Promise<void>) | undefined;
  let grader: Grader | undefined;
  try {
    confirmStudents(list, options.students ?? []);
    const warning = lmsCalled(list.system).warningFor?.(list.students.map(({ entry }) => entry));
    if (warning) options.onWarning?.(warning);
    unlock = await lockOutput(out);
    const reports = await ReportFolder.open(out, name);
    const byQueue = async () => (await import('../queue/queue-examiner.ts')).openQueueExaminer(plan, settings, options);
    const here = { isolation: 'required' as const, secret: [course, ...list.paths, out] };
    grader = await Grader.open(plan, settings, options.queue === undefined ? here : byQueue);
    await notePlace(course, name, out);
    const written = new ClassReports(assignment, reports, settings.cache);
    return await gradeAll(list, grader, reports, written, { ...options, ...earlier.options });
  } finally {
    await grader?.close();
    await unlock?.();
    await list.close();
  }
}

async function gradeAll(
  list: ClassList,
  grader: Grader,
  reports: ReportFolder,
  written: ClassReports,
  { students: asked, signal, onProgress, roster, runner }: GradeOptions,
): Promise<GradedClass> {
  const isAsked = ({ entry }: Listed): boolean =>
    !asked?.length || (entry.group?.members ?? [entry.id]).some((id) => asked.includes(id));
  const total = list.students.filter(isAsked).length;
  const keepsTimes = lmsCalled(list.system).gradebook?.arrivalsIn !== undefined;
  let done = 0;
  const groups = new Map<string, Promise<Graded>>();

  const finish = async (student: Listed): Promise<VisibleResult | undefined> => {
    if (!isAsked(student)) {
      const kept = await reports.readResult(student.entry.id);
      return kept && written.keep(kept);
    }
    // A group's programs run once: its other members start from that evidence.
    const { group } = student.entry;
    const graded = gradeOne(student, grader, reports, keepsTimes, signal, group && groups.get(group.name));
    if (group?.members?.at(-1) === student.entry.id) groups.delete(group.name);
    else if (group) groups.set(group.name, graded);
    const result = await written.save(await graded);
    onProgress?.({ done: ++done, total, result });
    return result;
  };
  const found = await inParallel(list.students, grader.examiner.limit, finish);
  const results = found.filter((result) => result !== undefined);
  const ids = results.map(({ submission }) => submission);
  const { moves, previous } = await written.finish(results, {
    system: list.system,
    students: ids,
    withoutResult: list.students.length - ids.length,
    sources: list.paths,
    roster: roster ? resolve(roster) : undefined,
    runner,
  });
  const present = new Set(ids);
  const left = reports.record?.students.filter((id) => !present.has(id)) ?? [];
  const gone =
    left.length > 0 ? [`Graded before, but not in this class, and so not in grades.csv: ${left.join(', ')}.`] : [];
  const unchecked = keepsTimes ? results.filter(isUnchecked).length : 0;
  const noTimes = `Lateness is not charged yet for ${count(unchecked, 'student')}, whose time is not known. The grading worksheet has it: give that as --roster, or to export.`;
  const notes = [...list.notes, ...gone, ...(unchecked > 0 ? [noTimes] : []), ...runNotes(grader, results)];
  return { out: reports.path, results, moves, previous, notes };
}

/** One bad submission never stops the rest. */
async function gradeOne(
  student: Listed,
  grader: Grader,
  reports: ReportFolder,
  keepsTimes: boolean,
  signal?: AbortSignal,
  partner?: Promise<Graded>,
): Promise<Graded> {
  const { marks, read } = student;
  const before = await reports.readEntry(student.entry.id);
  const entryWith = (submission?: Submission): Entry => {
    const entry = keepsTimes
      ? withEarlierArrival({ ...student.entry, submission }, before)
      : { ...student.entry, submission };
    return withReplacedWork({ ...entry, markedFor: markedFor(marks, entry, before) }, before, marks);
  };
  let entry = entryWith();
  try {
    const work = await read?.();
    entry = { ...entryWith(work), ...(work && (await student.readOthers(work))) };
    return await grader.grade({
      entry,
      marks,
      earlier: (await partner)?.evidence ?? (await reports.readEvidence(entry.id)),
    });
  } catch (error) {
    if (error instanceof DiagnosticError || signal?.aborted) throw error;
    return grader.ungraded(entry, marks, error);
  }
}

function confirmStudents({ students }: ClassList, asked: string[]): void {
  const ids = students.map(({ entry }) => entry.id);
  const unknown = asked.filter((id) => !ids.includes(id));
  if (unknown.length === 0) return;
  throw new DiagnosticError(
    unknown.map((id) => ({
      message: `There is no student ${id} in this class.`,
      fix: suggest(id, ids, 'See the ids with --dry-run.'),
    })),
  );
}

function runNotes({ examiner }: Grader, results: Result[]): string[] {
  const direct = results.filter(({ provenance }) => provenance.backEnd === 'direct').length;
  const which = direct === results.length ? 'These programs' : `The programs of ${direct} of these students`;
  const unisolated = direct > 0 ? `${which} ran without isolation.` : undefined;
  return [unisolated, ...examiner.notes()].filter((note) => note !== undefined);
}

function confirmQueueOptions(path: string | undefined, { queue, queueTimeout, toolchain }: QueueOptions): void {
  // It may hold a password, and a path that is not found would be quoted.
  if (/^rediss?:\/\//i.test(path ?? '')) {
    throw new DiagnosticError({
      message: "A queue's address was given in place of the submissions.",
      fix: 'Put --queue before it.',
    });
  }
  if (queue === undefined && (queueTimeout ?? toolchain) !== undefined) {
    throw new DiagnosticError({
      message: `${toolchain === undefined ? '--queue-timeout' : '--toolchain'} is for a run on a queue.`,
      fix: 'Add --queue, or leave it out.',
    });
  }
}
