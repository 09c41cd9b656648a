import { folded } from '../lms/gradebooks/keys.ts';
import { lmsCalled } from '../lms/systems.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Attempt, Download, DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { instantOf } from '../score/lateness.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { suggest } from '../yaml/suggest.ts';
import { lossBetween } from './accidents.ts';
import type { ClassOptions } from './class-list.ts';
import type { Member } from './enrolment.ts';

/** The class as it was graded before, to which a download adds. */
export interface EarlierClass {
  system?: DownloadSystem;
  entries: Entry[];
}

export async function readEarlierClass(name: string, out: string, options: ClassOptions): Promise<EarlierClass> {
  const reports = await ReportFolder.open(out, name);
  if (!reports.record || options.replace) return { entries: [] };
  const { system, students } = reports.record;
  const unknown = options.drop?.find((id) => !students.includes(id));
  if (unknown !== undefined) {
    const fix = suggest(unknown, students, 'Give --drop an id from grades.csv.');
    throw new DiagnosticError({ message: `There is no student ${unknown} in this class.`, fix });
  }
  const entries: Entry[] = [];
  for (const id of students.filter((each) => !options.drop?.includes(each))) {
    const entry = await reports.readEntry(id);
    // A damaged entry must not pass for a student who handed in nothing.
    entries.push(entry ?? { formatVersion: 1, id, attempts: [{}], counted: 0 });
  }
  const isLetGo = ({ attempts: [first] }: Entry): boolean =>
    first ? first.box === 'second' && options.secondBox === false : options.roster === false;
  return { system, entries: entries.filter((entry) => !isLetGo(entry)) };
}

/** Work that came by other means, in a plain folder, joins a class from an LMS under the LMS's ids. */
export function inSystemOf({ system, entries }: EarlierClass, download: Download): Download {
  if (!system || entries.length === 0 || system === download.system || lmsCalled(system).hasFreeIds) return download;
  if (lmsCalled(download.system).hasFreeIds) {
    return { ...download, system, students: download.students.map((each) => ({ ...each, studentId: undefined })) };
  }
  throw new DiagnosticError({
    message: `This download is from ${download.system}, and the class so far from ${system}, so their ids cannot be matched.`,
    fix: 'Add --replace to start the class afresh, or choose another folder with --out.',
  });
}

/** Those in the download, and everybody else who handed something in before. */
export async function withEarlierWork(
  present: Member[],
  entries: Entry[],
  system: DownloadSystem,
  assignment: Assignment,
): Promise<{ members: Member[]; kept: string[] }> {
  const earlier = new Map(entries.filter(({ attempts }) => attempts.length > 0).map((each) => [folded(each.id), each]));
  const members = await inParallel(present, 8, async (member) => {
    const entry = earlier.get(folded(member.id));
    earlier.delete(folded(member.id));
    return entry && !isCopy(entry) ? joined(member, memberOf(entry, assignment), system, assignment) : member;
  });
  // A partner's work that is in this download is shared out afresh.
  const ids = new Set(present.map(({ id }) => id));
  const kept = [...earlier.values()].filter((entry) => !isCopy(entry) || !entry.group?.by?.some((id) => ids.has(id)));
  return { members: [...members, ...kept.map((each) => memberOf(each, assignment))], kept: kept.map(({ id }) => id) };
}

/** Those of the class so far who have no work, and are not on this run's roster either. */
export function stillMissing(members: Member[], { entries }: EarlierClass): Member[] {
  const ids = new Set(members.map(({ id }) => folded(id)));
  return entries.filter(({ id }) => !ids.has(folded(id))).map(({ id, student }) => ({ id, ...student, attempts: [] }));
}

/** Whether the work is a partner's, lent on the roster's word. */
export function isCopy({ id, group }: Pick<Entry, 'id' | 'group'>): boolean {
  return group?.by !== undefined && !group.by.includes(id);
}

async function joined(now: Member, before: Member, system: DownloadSystem, { policy }: Assignment): Promise<Member> {
  if (now.box === 'second' && before.box !== 'second') return { ...before, box: 'both' };
  if (before.box === 'second' && now.box !== 'second') return now;
  const all = [...now.attempts, ...before.attempts];
  if (!lmsCalled(system).hasFreeIds && all.every(({ at }) => at)) {
    const timeOf = ({ at = '' }: Attempt): number => instantOf(at, policy.timeZone).toMillis();
    const known = new Set(now.attempts.map(timeOf));
    const attempts = [...now.attempts, ...before.attempts.filter((each) => !known.has(timeOf(each)))];
    attempts.sort((a, b) => timeOf(a) - timeOf(b));
    return { ...(now.attempts.includes(attempts.at(-1) as Attempt) ? now : { ...now, group: before.group }), attempts };
  }
  // With no times to go by, this download is the newer. What it would lose by accident stays, for staff to choose.
  const [only, ...others] = now.attempts;
  const [old] = before.attempts;
  if (!only || !old || others.length > 0) return now;
  // A clone has its own history, and its working tree is not what is graded.
  if (only.clone) return now;
  const [was, is] = await Promise.all([old, only].map((each) => each.read().catch(() => undefined)));
  if (!is) return now;
  const read = { ...only, read: async () => is };
  return { ...now, attempts: was && lossBetween(was, is) ? [old, read] : [read] };
}

/** The saved work stands in for its download, which may be gone, or written over by another of its name. */
function memberOf(entry: Entry, { files }: Assignment): Member {
  const { id, student, feedbackFolder, group, nameOnFiles, prefix, counted, submission, others, takenFor } = entry;
  const attempts = entry.attempts.map(({ box: _, ...arrival }, index): Attempt => {
    const work = index === counted ? submission : others?.[index];
    const read = async () => {
      if (work && (takenFor ?? digestOf(files)) === digestOf(files)) return work;
      const why = work ? `the assignment's "files" have changed` : 'a copy of this attempt was not kept';
      throw new Error(`It is in an earlier download, and ${why}. Grade that download again.`);
    };
    return { ...arrival, read };
  });
  const box = entry.attempts[0]?.box;
  return {
    id,
    ...student,
    studentId: submission?.studentId,
    feedbackFolder,
    group,
    nameOnFiles,
    prefix,
    box,
    attempts,
    isKept: true,
  };
}
