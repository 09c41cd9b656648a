import type { WantedFile } from '../model/assignment.ts';
import type { Entrant } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { Arrival } from '../model/policy.ts';
import type { Found } from './downloads/found.ts';
import type { Item } from './downloads/items.ts';
import type { GradeColumn } from './gradebooks/columns.ts';
import type { KeyColumns, KeyKind } from './gradebooks/keys.ts';
import type { Enrolled, Roster } from './gradebooks/roster.ts';
import type { Table } from './tables/read-table.ts';
import type { TableRow } from './tables/rows.ts';

/** All that the harness knows of one LMS. */
export interface Lms {
  /** Stored with a graded class. */
  id: string;
  /** What staff are told was found. By default "A download from" and the id. */
  description?: string;
  /** Undefined for a download that is not from this LMS. */
  read(items: Item[], wanted: WantedFile[]): Found | undefined | Promise<Found | undefined>;
  /** Claims a name that would be taken for clutter, such as one that begins with a dot. */
  ownsName?(name: string): boolean;
  /** The roster's keys that a download's ids can be. `internal` numbers mean nothing to any other system. */
  ids: readonly KeyKind[] | 'internal';
  /** A student has another id in each assignment. */
  hasPassingIds?: boolean;
  /** Staff choose the ids as they like, so a student is never charged for not matching one. */
  hasFreeIds?: boolean;
  /** The download does not show whether the files came in an archive. */
  isUnpacked?: boolean;

  /** Fixes: for a roster that matches nobody, for two students with one id, and for a group that the roster lacks. */
  advice: { roster: string; sameId?: string; groups?: string };
  gradebook?: GradebookFormat;
  /** Where no gradebook has the download's ids: how to find a student's rows, and what to do when that fails. */
  byName?: {
    rowsOf(person: Pick<Entrant, 'id' | 'name'>, rows: Enrolled[]): Enrolled[];
    resembles(name: string, other: string): boolean;
    fix: string;
  };
  /** What staff should hear before they spend time on these students' work. */
  warningFor?(students: Pick<Entry, 'student' | 'attempts'>[]): string | undefined;
  /** Gives those in a second box the ids that they have in the first. */
  joinBoxes?(second: Entrant[], first: Entrant[], roster?: Roster): { students: Entrant[]; notes: string[] };
  /** The members of those of a download's "students" that are groups, by the id in the download. None, where the roster lacks the group. */
  groupFolders?(folders: Pick<Entrant, 'id' | 'name'>[], roster: Roster): Map<string, Enrolled[]>;
  /** Whether the name on a student's files is that of a group, whose other members the LMS does not name. */
  isGroupName?(onFiles: string, inGradebook: string): boolean;
  /** A zip of reports, where the LMS takes one for these students. */
  zipFeedback?(reports: { entry: Entry; page: Buffer }[], assignment: string): Promise<Buffer> | undefined;
}

/** The table of grades that an LMS gives out and takes back. */
export interface GradebookFormat {
  recognises(header: TableRow, rows: TableRow[]): boolean;
  /** By its shape, in any language. Asked only when the download is from this LMS. */
  recognisesTranslated?(header: TableRow, rows: TableRow[]): boolean;
  /** `usual` are those found under the usual English headings. */
  keyColumns(usual: KeyColumns, table: Table): KeyColumns;
  nameColumn?(table: Table): number | undefined;
  /** The number in a cell of the `lms` column. */
  numberIn?(cell: string): string;
  /** Rows without an id are the LMS's own, and no mistake. */
  hasOwnRows?: boolean;
  statusesIn?(table: Table): (student: Enrolled) => Pick<Enrolled, 'isPreview' | 'isDraft' | 'hasHandedIn'>;
  /** When each row's work came, where the gradebook says so and the download does not. */
  arrivalsIn?(table: Table): (row: TableRow) => Arrival;
  /** It stands before every id, and is no part of it. */
  idPrefix?: string;
  /** The warning for when lateness was charged, where the LMS may charge for it again. */
  ownLatePolicy?: string;
  gradeColumns(roster: Roster): GradeColumn[];
  /** What the column of grades is called, when not after the assignment. */
  usualTitles?: string[];
  feedbackColumn?(table: Table, grade: GradeColumn): number | undefined;
  /** The warning, where the LMS does not take a grade above its maximum. */
  aboveMaximum?(most: number): string;
  /** No LMS will read it, so it may gain a column, and its feedback is not HTML. */
  isPlain?: boolean;
}
