import type { Moment } from './policy.ts';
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
  /** The upload paths of files that were handed in more than once, alike, by path in the build tree. */
  copies?: Record<string, string[]>;
  /** The names that files came under, where those were mended, by path in the build tree. An LMS may be to blame. */
  renamed?: Record<string, string>;
  /** The `path` of each wanted file that is not optional and was not found. */
  missing?: string[];
  /** The student's id in the course. Unknown in a `check` without `--id`. */
  studentId?: string;
  /** How the files were handed in. Unknown for a plain folder. */
  packaging?: Packaging;
  /** Where it was taken from a repository. `times` are those of the branch's commits, oldest first. */
  commit?: { id: string; isListed: boolean; times: Moment[]; later: number; hasUncommitted: boolean };
  /** Why the upload cannot be graded at all. */
  refusal?: string;
}

export type Packaging =
  /** Uploaded as they are, in no archive. */
  | { kind: 'loose' }
  /** `format` is what the bytes are, whatever the name says: `zip`, `tar`, `gzip`, `rar` and so on. */
  | {
      kind: 'archive';
      name: string;
      format: string;
      /** `name` without a suffix, such as `-1`, that the LMS may have added. A rule on the name must accept either. */
      likelyName?: string;
    };
