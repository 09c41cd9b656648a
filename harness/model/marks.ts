import type { Moment } from './policy.ts';
import type { FileSet } from './text.ts';

/** All that staff have decided about one student. */
export interface StudentMarks {
  /** Marks for manual criteria and overrides of others, by criterion id. A blank one is absent. */
  criteria: Record<string, Signed & { points: number }>;
  rules: Record<string, Signed & { verdict: 'passed' | 'failed' }>;
  /** By the id of the criterion that is behind the gate. */
  gates: Record<string, Signed & { open: boolean }>;
  adjustments: StaffAdjustment[];
  comments: StaffComment[];
  /** When the work was handed in, in place of what the LMS says. */
  handedIn?: Moment;
  /** The digest of the submission that this time was given for, or the start of it. */
  handedInFor?: string;
  /** Which attempt counts, from 1, in place of the policy's choice. */
  attempt?: number;
  /** Who chose it, and how many attempts there were then. */
  attemptChosen?: { by?: string; of?: number };
  extension?: Extension;
  /** Days after everybody's deadline that they have on every assignment. */
  standingDays?: number;
  lateDays?: LateDays;
  /** Staff's corrected copies of some files, by path in the build tree, which are graded in place of the student's. */
  patch?: Signed & { files: FileSet; deduct: number };
  /** A patch that staff have dropped. Its files stay where they are, and are not read. */
  droppedPatch?: Signed & { deduct: number };
  /** The work is scored as it was handed in. */
  refuseRepairs?: Signed;
  /** What the files of a group's members disagree about. */
  clashes?: string[];
  /** Criteria whose marks were given for other work, and so await staff again. */
  setAside?: string[];
}

/** A student's late days as they come to one assignment. They are worked out afresh each time. */
export interface LateDays {
  total: number;
  /** Spent on assignments that were due earlier. */
  before: number;
  /** The most that this assignment can take. */
  usable: number;
  /** Earlier assignments on which they may have spent more. */
  unknown: string[];
}

/** A deadline of their own, or so many days after everybody's. */
export type Extension = { due: Moment } | { days: number };

export interface Signed {
  by: string;
  /** The student reads this. */
  why?: string;
  /** The digest of the submission that it was given for, or the start of it. */
  digest?: string;
}

export interface StaffAdjustment extends Signed {
  id: string;
  /** Added to the score; a deduction is negative. */
  points?: number;
  /** Everything, or what these criteria earned. */
  forfeit?: 'all' | string[];
}

export interface StaffComment extends Signed {
  text: string;
  file?: string;
  line?: number;
  /** What `file` and `line` name is in an earlier upload, and was not found in this one. */
  unplaced?: boolean;
  /** The id of the reusable comment that gave its text and its deduction. */
  use?: string;
  /** Points taken off the score, once however often the comment is used. */
  deduct?: number;
}

export interface ReusableComment {
  text: string;
  deduct?: number;
}

/** All that is under marks/<assignment>/. */
export interface ClassMarks {
  students: Map<string, StudentMarks>;
  comments: Record<string, ReusableComment>;
}

/** How much of a submission's digest is written in a marks file. */
export const shortDigestLength = 12;

export const noMarks: StudentMarks = { criteria: {}, rules: {}, gates: {}, adjustments: [], comments: [] };
