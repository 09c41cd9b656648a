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
  attempts: Arrival[];
  /** The index of the attempt that was graded. */
  counted: number;
  /** As handed in, without staff's patch. Absent when there was nothing, or it could not be read. */
  submission?: Submission;
  /** For each of staff's decisions that names no submission and has outlived one: the digest of that one. */
  markedFor?: Record<string, string>;
}

export function entryOf(submission: Submission, arrival: Arrival = {}): Entry {
  return { formatVersion: 1, id: submission.id, attempts: [arrival], counted: 0, submission };
}
