import { isDeepStrictEqual } from 'node:util';
import { besideOthers } from '../class/accidents.ts';
import type { Rescored, SavedClass, SavedClassOptions } from '../class/saved-class.ts';
import { marksFor } from '../marks/group-marks.ts';
import type { Entry } from '../model/entry.ts';
import type { BackEnd } from '../model/evidence.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { chooseAttempt } from '../score/attempts.ts';
import { markedFor } from '../score/marked-work.ts';
import { withReplacedWork } from '../score/replaced-work.ts';
import { loadPlan } from '../transcripts/load-plan.ts';

/** Whether staff have made other files count than those that were graded. */
export function isOtherWorkChosen({ outOfDate }: Rescored): boolean {
  return outOfDate === 'another attempt counts now' || outOfDate === 'its patch has changed';
}

/**
 * Grades the attempts and patches that staff have chosen, from the saved copies. Whoever cannot be graded here as the
 * class was stays out of date, which the page and `export` both say.
 */
export async function withChosenWork(
  saved: SavedClass,
  students: Rescored[],
  { cacheDir }: SavedClassOptions,
): Promise<Rescored[]> {
  const { course, assignment, record, reports, term } = saved;
  // Only the one who typed `--runner direct` has agreed to run students' programs without isolation.
  if (!students.some(isOtherWorkChosen) || record.runner === 'direct') return students;
  const [{ Grader }, { resolveRun }] = await Promise.all([
    import('../grading/grader.ts'),
    import('../grading/settings.ts'),
  ]);
  const open = async () => {
    const settings = await resolveRun({ course, cacheDir, runner: record.runner as BackEnd | undefined });
    const secret = [course, ...record.sources, reports.path];
    return Grader.open(await loadPlan(course, assignment), settings, { isolation: 'required', secret });
  };
  // A failure here must not keep everybody else's marks out of the reports. `grade` will say what it is.
  const grader = await open().catch(() => undefined);
  if (!grader) return students;
  try {
    const written = saved.readMarks().students;
    return await inParallel(students, 1, async (student) => {
      const { entry: before, saved: old } = student;
      if (!isOtherWorkChosen(student) || !isDeepStrictEqual(grader.examiner.versions, old.provenance.compilers))
        return student;
      const pooled = marksFor(before, (id) => written.get(id));
      const marks = term.marksOf({ ...before, system: record.system }, pooled);
      const entry = await atAttempt(before, chooseAttempt(before.attempts, assignment.policy, marks).index, marks);
      const earlier = await reports.readEvidence(before.id);
      const graded = entry && (await grader.grade({ entry, marks, earlier }).catch(() => undefined));
      return graded && graded.result.status !== 'ungraded' ? { ...graded, saved: old } : student;
    });
  } finally {
    await grader.close();
  }
}

/** The entry as `grade` would make it. There is none if that attempt was not kept. */
async function atAttempt(before: Entry, counted: number, marks: StudentMarks): Promise<Entry | undefined> {
  if (counted === before.counted) return before;
  const kept: Record<number, Submission | undefined> = { ...before.others, [before.counted]: before.submission };
  const submission = kept[counted];
  if (!submission) return undefined;
  const attempts = before.attempts.map((each, index) => ({
    ...each,
    read: async () => kept[index] ?? Promise.reject(new Error('This attempt was not kept.')),
  }));
  const { others, accident } = await besideOthers(attempts, counted, submission);
  const entry = { ...before, counted, submission, others, accident };
  return withReplacedWork({ ...entry, markedFor: markedFor(marks, entry, before) }, before, marks);
}
