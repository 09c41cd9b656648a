import type { Assignment } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import type { Evidence } from '../model/evidence.ts';
import { shorteningRule } from '../model/limits.ts';
import { type StudentMarks, shortDigestLength } from '../model/marks.ts';
import type { Provenance, Result } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { count, list } from '../text/words.ts';
import { chooseAttempt } from './attempts.ts';
import { isMarkedForOtherWork } from './attention.ts';
import { placedComments } from './comment-places.ts';
import { commitAccount } from './commit.ts';
import { lateDaysAccount } from './late-days.ts';
import { marksOn } from './marked-work.ts';
import { countingFor, isTimeStale } from './replaced-work.ts';
import { type Scored, score, unscored } from './score.ts';
import { waitingFor } from './waiting.ts';

/** The part of a result's provenance that a whole run shares. */
export type RunProvenance = Omit<Provenance, 'submissionDigest' | 'patchedDigest'>;

export const patchSetAside =
  'The submission has changed since staff patched it, so it was graded without the patch or its cost.';
export const notFinal =
  'This score is not final. What staff decided of an earlier upload does not count until they have seen this one.';

/** A student's result. Without evidence, a submission that should have been examined is `ungraded`, for `fault`. */
export function resultOf(
  assignment: Assignment,
  entry: Entry,
  found: { evidence?: Evidence; fault?: string },
  given: StudentMarks,
  run: RunProvenance,
): Result {
  const { id, student, attempts, counted, submission } = entry;
  const arrival = attempts[counted];
  const digest = digestOf(submission?.files ?? {});
  const marks = { ...given };
  if (submission && !isPatched(submission, given)) marks.patch = undefined;
  if (assignment.policy.deadline && isTimeStale(entry, given)) marks.handedIn = undefined;
  const choice = arrival && chooseAttempt(attempts, assignment.policy, marks);
  const scored = (): Scored => {
    if (!arrival) return unscored(assignment, 'missing', 'No submission was found.', marks);
    if (found.evidence) {
      const signed = marksOn(entry, marks);
      const comments = placedComments(entry, { ...signed, patch: given.patch });
      return score(assignment, found.evidence, { marks: { ...signed, comments }, arrival, digest });
    }
    if (submission?.refusal && !found.fault) return unscored(assignment, 'refused', submission.refusal, marks);
    return unscored(assignment, 'ungraded', `The grader failed on this submission: ${found.fault}`, marks);
  };
  const outcome = scored();
  const lateDays = lateDaysAccount(assignment.policy, arrival, marks);
  const commit = commitAccount(submission?.commit);
  outcome.attention.push(...lateDays.attention, ...commit.attention);
  if (given.patch && !marks.patch) {
    const message =
      `${patchSetAside} To keep the patch, whose files then replace the new ones, or to drop it, use gradecase review. ` +
      `To redo it, correct its files, set its "digest" in the marks file to ${digest.slice(0, shortDigestLength)}, and grade again.`;
    outcome.attention.push({ kind: 'changed', message });
  }
  if (given.handedIn && !marks.handedIn) {
    const message =
      'The submission has changed since staff gave its time. In the marks file, remove "handedIn" or give the time of this upload. ' +
      `To keep that time, write "digest: ${digest.slice(0, shortDigestLength)}" at the top of the file.`;
    outcome.attention.push({ kind: 'changed', message });
  }
  outcome.attention.push(...waitingFor(entry, marks));
  const { refuseRepairs } = countingFor(marksOn(entry, marks), digest);
  const at = marks.handedIn ?? arrival?.at;
  const partners = (entry.group?.members?.length ?? 1) - 1;
  const isKnown = arrival && (at || arrival.box || attempts.length > 1);
  return {
    formatVersion: 1,
    assignment: assignment.name,
    title: assignment.title,
    submission: id,
    ...(student && { student }),
    ...(isKnown && { handedIn: { at, attempt: counted + 1, attempts: attempts.length, box: arrival.box } }),
    ...outcome,
    notes: [
      ...(isMarkedForOtherWork(outcome) ? [notFinal] : []),
      ...(choice?.note && choice.index === counted ? [choice.note] : []),
      ...commit.notes,
      ...lateDays.notes,
      ...(partners > 0 ? [`This is your group's work, shared with ${count(partners, 'other student')}.`] : []),
      ...(submission?.notes ?? []),
      ...(found.evidence?.notes ?? []),
      ...(found.evidence?.repairs && refuseRepairs
        ? [`Staff had your work graded as it was handed in, with no repair: ${refuseRepairs.why}`]
        : []),
      ...(found.evidence ? standInNotes(assignment) : []),
      ...(Object.values(found.evidence?.cases ?? {}).some(({ shortened }) => shortened) ? [shorteningRule] : []),
    ],
    provenance: {
      ...run,
      submissionDigest: digest,
      ...(submission && marks.patch && { patchedDigest: digestOf(patched(submission, marks).files) }),
    },
  };
}

function standInNotes({ withheld, cases }: Assignment): string[] {
  return Object.entries(withheld?.standIns ?? {}).flatMap(([name, files]) => {
    const groups = new Set(cases.filter(({ program }) => program === name).map(({ id }) => id.replace(/\/.*/, '')));
    if (groups.size === 0) return [];
    return `When you are graded, the cases in ${list([...groups])} use the staff's ${list(files)}. Here your own stands in, so a mistake in it can fail those cases here and not then.`;
  });
}

/** What is graded: the submission, with staff's corrected files laid over it. They also mend a refused upload. */
export function patched(submission: Submission, marks: StudentMarks): Submission {
  const { patch } = marks;
  if (!patch || !isPatched(submission, marks)) return submission;
  const ownPaths = Object.fromEntries(Object.keys(patch.files).map((path) => [path, path]));
  return {
    ...submission,
    files: { ...submission.files, ...patch.files },
    origins: { ...ownPaths, ...submission.origins },
    refusal: undefined,
  };
}

/** A patch made for other files would hide the work that replaced them. */
function isPatched({ files }: Submission, { patch }: StudentMarks): boolean {
  return patch !== undefined && digestOf(files).startsWith(patch.digest ?? '');
}
