import type { Attempt, Group } from './download.ts';
import type { Arrival } from './policy.ts';
import type { Submission } from './submission.ts';

/** One student as a class's run found them: with the evidence and the marks, all that their result is made from. */
export interface Entry {
  formatVersion: 1;
  id: string;
  student?: { name?: string; email?: string };
  /** Moodle's folder for this student, whose name its feedback zip must repeat. */
  feedbackFolder?: string;
  /** Oldest first. None for a student who handed in nothing. */
  attempts: (Arrival & Pick<Attempt, 'isText' | 'doubt'>)[];
  /** The index of the attempt that was graded. */
  counted: number;
  /** As handed in, without staff's patch. Absent when there was nothing, or it could not be read. */
  submission?: Submission;
  /** The latest few attempts that do not count, by index. */
  others?: Record<number, Submission>;
  /** The digest of the assignment's `files` when these were taken from the download. */
  takenFor?: string;
  /** Why the attempt that counts may not be what the student meant to hand in. */
  accident?: string;
  group?: Group;
  /** The download's name for the student, where the roster has another. */
  nameOnFiles?: string;
  /** What stood before the id in the name of their clone. */
  prefix?: string;
  /** For each of staff's decisions that names no submission and has outlived one: the digest of that one. */
  markedFor?: Record<string, string>;
  /** Work that a later upload replaced, by short digest: all that was marked, and the last in any case. */
  earlier?: Record<string, Pick<Submission, 'files' | 'origins'>>;
  /** The path in the build tree of each upload path that is no longer in use. A comment may name one. */
  formerPaths?: Record<string, string>;
}

export function entryOf(submission: Submission, arrival: Arrival = {}): Entry {
  return { formatVersion: 1, id: submission.id, attempts: [arrival], counted: 0, submission };
}
