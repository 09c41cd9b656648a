import type { Arrival } from './policy.ts';
import type { Submission } from './submission.ts';

/** A class's work, as an LMS gives it or as a folder of submissions. Nothing is unpacked until an attempt is read. */
export interface Download {
  system: DownloadSystem;
  /** In the order of their ids. */
  students: Entrant[];
  /** For staff: what was found and belongs to no student. */
  notes: string[];
  close(): Promise<void>;
}

/** The `id` of one of lms/systems.ts, or `folder`. */
export type DownloadSystem = string;

/** A student who handed something in. */
export interface Entrant {
  /** Safe as a file's name, and unlike every other id in more than letter case. */
  id: string;
  name?: string;
  email?: string;
  /** The course's own id for the student, where the download gives it. An LMS's internal number is not one. */
  studentId?: string;
  /** Moodle's folder for this student, whose name its feedback zip must repeat. */
  feedbackFolder?: string;
  group?: Group;
  /** Oldest first, and at least one. */
  attempts: Attempt[];
}

/** Students who share one piece of work. */
export interface Group {
  /** Unlike that of any other group in the class. */
  name: string;
  /** Their ids, in order, once the whole class is known. */
  members?: string[];
  /** Who handed the work in, where the group is the roster's and not the LMS's. */
  by?: string[];
}

export interface Attempt extends Omit<Arrival, 'box'> {
  /** Where the work has a .git: gives a folder on disk that holds it, until the download is closed. */
  clone?(): Promise<string>;
  /** Text or a link was typed into the LMS. */
  isText?: boolean;
  /** Why staff must say whether it counts. */
  doubt?: string;
  /** A damaged or unacceptable upload gives a `refusal`. Only a fault on our side, such as a full disk, is thrown. */
  read(): Promise<Submission>;
}
