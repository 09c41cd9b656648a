import type { FileSet } from './text.ts';

/** What was taken from one student's upload. */
export interface Submission {
  id: string;
  /** By path in the build tree. */
  files: FileSet;
  /** Where each of `files` lay in the upload. */
  origins: Record<string, string>;
  /** What the student should know about how the upload was read. */
  notes: string[];
  /** Why the upload cannot be graded at all. */
  refusal?: string;
}
