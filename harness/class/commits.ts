import { readUpload } from '../intake/read-upload.ts';
import { openRepository } from '../lms/folder/repository.ts';
import { folded } from '../lms/gradebooks/keys.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Attempt } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Moment, Policy } from '../model/policy.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { instantOf, latenessOf } from '../score/lateness.ts';
import { quote, suggest } from '../yaml/suggest.ts';
import { type CommitList, type Listed, listedFor, loadCommitList } from './commit-list.ts';
import type { Member } from './enrolment.ts';

/** Puts one commit in place of each clone's working tree, where a deadline or staff's list says which. */
export async function atCommits(
  course: string,
  assignment: Assignment,
  members: Member[],
  marksOf: (member: Member) => StudentMarks,
): Promise<{ members: Member[]; notes: string[] }> {
  const list = await loadCommitList(course, assignment.name);
  if (!assignment.policy.deadline && list.size === 0) return { members, notes: [] };
  const ids = members.map(({ id }) => id);
  const known = new Set(ids.map(folded));
  const strays = [...list.values()].filter(({ id }) => !known.has(folded(id)));
  const notes = strays.map(({ id, place }) =>
    `${place.file} names ${quote(id)}, who is not in this class. ${suggest(id, ids, '')}`.trim(),
  );
  const unlisted: string[] = [];
  const chosen = await inParallel(members, 4, async (member): Promise<Member> => {
    const [attempt] = member.attempts;
    if (!attempt || member.isKept) return member;
    const commit = await commitOf(member, attempt, assignment, marksOf(member), list, strays).catch(
      (error): Attempt => {
        if (error instanceof DiagnosticError) throw error;
        // One clone that cannot be read leaves its student ungraded, and stops nobody else.
        return { read: () => Promise.reject(error) };
      },
    );
    if (commit && list.size > 0 && !listedFor(member, list)) unlisted.push(member.id);
    return commit ? { ...member, attempts: [commit] } : member;
  });
  if (unlisted.length > 0)
    notes.push(`Not in commits.csv, so their commits' own dates were trusted: ${unlisted.sort().join(', ')}.`);
  return { members: chosen, notes };
}

/** Whether `grade` would take the same commit now. */
export function isCommitCurrent(entry: Entry, policy: Policy, marks: StudentMarks, list: CommitList): boolean {
  const [commit, listed] = [entry.submission?.commit, listedFor(entry, list)?.commit];
  if (!commit) return !listed;
  if (listed) return commit.isListed && commit.id.startsWith(listed);
  return !commit.isListed && chooseCommit(commit.times, policy, marks) === commit.times.length - 1 - commit.later;
}

/** The last that is on time, or else the last that is not refused. Late days go only where none is on time. */
function chooseCommit(times: Moment[], policy: Policy, marks: StudentMarks): number {
  const timing = (at: Moment, given: StudentMarks) => {
    const lateness = latenessOf(policy, { at }, { ...given, handedIn: undefined });
    return lateness.kind === 'known' ? lateness : { days: 0, refused: false };
  };
  const { handedIn, rules } = marks;
  const byStaff = (at: Moment): boolean =>
    handedIn
      ? instantOf(at, policy.timeZone).startOf('minute') <= instantOf(handedIn, policy.timeZone)
      : rules.deadline?.verdict === 'passed';
  const choices = [
    byStaff,
    (at: Moment) => timing(at, { ...marks, lateDays: undefined }).days === 0,
    (at: Moment) => !timing(at, marks).refused,
  ];
  return choices.map((fits) => times.findLastIndex(fits)).find((index) => index >= 0) ?? times.length - 1;
}

async function commitOf(
  { id, group }: Member,
  tree: Attempt,
  { policy, files }: Assignment,
  marks: StudentMarks,
  list: CommitList,
  strays: Listed[],
): Promise<Attempt | undefined> {
  const repository = tree.clone && (await openRepository(await tree.clone()));
  const listed = listedFor({ id, group }, list);
  const named = listed && (await repository?.find(listed.commit));
  if (listed && !named) {
    throw new DiagnosticError({
      place: listed.place,
      message: `The work of ${id} has no commit ${listed.commit}.`,
      fix: 'Correct it, or fetch that commit into the clone.',
    });
  }
  if (!repository) return undefined;
  const { commits, isShallow } = repository;
  const misnamed = !listed && strays.find(({ commit }) => commits.some((each) => each.id.startsWith(commit)));
  if (misnamed) {
    throw new DiagnosticError({
      place: misnamed.place,
      message: `${quote(misnamed.id)} is not in this class, and this commit is in the work of ${id}, who has no row.`,
      fix: `Write ${id} here, or give ${id} a row of their own.`,
    });
  }
  const times = commits.map(({ at }) => at);
  const index = named ? commits.findIndex((each) => each.id === named) : chooseCommit(times, policy, marks);
  const [commit, at] = named ? [named] : [commits[index]?.id as string, times[index]];
  const lateness = latenessOf(policy, { at }, { ...marks, lateDays: undefined });
  if (isShallow && !named && lateness.kind === 'known' && lateness.days > 0) {
    throw new Error('Its clone is shallow, and may lack a commit that was on time. Run "git fetch --unshallow" in it.');
  }
  const later = index < 0 ? 0 : commits.length - 1 - index;
  const read = async (): Promise<Submission> => {
    const submission = await readUpload(id, files, await repository.entries(commit), 'folder');
    const onDisk = later === 0 && !named ? (await tree.read()).files : {};
    const hasUncommitted = Object.keys(onDisk).length > 0 && digestOf(onDisk) !== digestOf(submission.files);
    return { ...submission, commit: { id: commit, isListed: named !== undefined, times, later, hasUncommitted } };
  };
  return { at, read };
}
