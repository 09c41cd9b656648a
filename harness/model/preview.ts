import type { DownloadSystem } from './download.ts';

/** What `grade` would take from a download. */
export interface ClassPreview {
  system: DownloadSystem;
  /** The roster's file, if one was used. */
  roster?: string;
  students: StudentPreview[];
  /** Sentences for staff. */
  notes: string[];
}

export interface StudentPreview {
  id: string;
  name?: string;
  /** Absent without a roster. */
  isOnRoster?: boolean;
  /** None for a student who handed in nothing. */
  attempts: number;
  /** Which attempt counts and why, where there are several. */
  choice?: string;
  /** `days` is absent where the LMS says only "late". */
  late?: { days?: number; isRefused: boolean };
  box?: 'second' | 'both';
  /** The names that files came under, by the names that were asked for. */
  renamed: Record<string, string>;
  notFound: string[];
  /** The files that staff have corrected. */
  patched: string[];
  /** Why the upload cannot be graded. */
  refusal?: string;
  /** Why gradecase could not read it. */
  fault?: string;
}
