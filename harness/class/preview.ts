import { join, resolve } from 'node:path';
import { openAssignment } from '../grading/open-course.ts';
import { lmsCalled } from '../lms/systems.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { Policy } from '../model/policy.ts';
import type { ClassPreview, StudentPreview } from '../model/preview.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { chooseAttempt } from '../score/attempts.ts';
import { latenessOf } from '../score/lateness.ts';
import { suggest } from '../yaml/suggest.ts';
import { type ClassOptions, type Listed, openClassList } from './class-list.ts';
import { withEarlierOptions } from './earlier-options.ts';
import { readEarlierClass } from './earlier-work.ts';
import type { SavedClassOptions } from './saved-class.ts';

export interface PreviewOptions extends SavedClassOptions, ClassOptions {
  /** Show only these ids. */
  students?: string[];
}

/** What `grade` would take from a download. It runs nothing and writes nothing. */
export async function previewClass(name: string, path?: string, options: PreviewOptions = {}): Promise<ClassPreview> {
  const { course, assignment } = await openAssignment(name, options);
  const out = resolve(options.out ?? join(course, 'reports', name));
  const download = path ?? join(course, 'submissions', name);
  const earlier = await withEarlierOptions(name, download, out, options);
  const graded = await readEarlierClass(name, out, options);
  const list = await openClassList(course, assignment, download, [out], { ...earlier.options, graded, out });
  try {
    const ids = list.students.map(({ entry }) => entry.id);
    const unknown = options.students?.find((id) => !ids.includes(id));
    if (unknown !== undefined) {
      const fix = suggest(unknown, ids, 'Leave out --student to see the ids.');
      throw new DiagnosticError({ message: `There is no student ${unknown} in this class.`, fix });
    }
    const asked = list.students.filter(({ entry }) => !options.students?.length || options.students.includes(entry.id));
    const students = await inParallel(asked, 4, (student) => previewOf(student, assignment.policy));
    const warning = lmsCalled(list.system).warningFor?.(list.students.map(({ entry }) => entry)) ?? [];
    return {
      system: list.system,
      roster: list.roster,
      students,
      notes: [...earlier.notes, ...list.notes].concat(warning),
    };
  } finally {
    await list.close();
  }
}

async function previewOf({ entry, marks, isOnRoster, read }: Listed, policy: Policy): Promise<StudentPreview> {
  const { id, student, attempts, counted } = entry;
  const arrival = attempts[counted];
  const lateness = arrival && latenessOf(policy, arrival, marks);
  const isLate = lateness?.kind === 'known' && lateness.days > 0;
  const isFlagged = arrival?.flaggedLate && lateness?.kind !== 'known';
  const late = isLate
    ? { days: lateness.days, isRefused: lateness.refused }
    : isFlagged
      ? { isRefused: false }
      : undefined;
  const preview: StudentPreview = {
    ...{ id, name: student?.name, isOnRoster, attempts: attempts.length, box: arrival?.box },
    choice: arrival && chooseAttempt(attempts, policy, marks).note,
    late: marks.rules.deadline?.verdict === 'passed' ? undefined : late,
    ...{ renamed: {}, notFound: [], patched: Object.keys(marks.patch?.files ?? {}) },
  };
  try {
    const { renamed = {}, missing = [], refusal } = (await read?.()) ?? {};
    if (refusal && !marks.patch) return { ...preview, refusal };
    return { ...preview, renamed, notFound: missing.filter((path) => !preview.patched.includes(path)) };
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    return { ...preview, fault: messageOf(error) };
  }
}
