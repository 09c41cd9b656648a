import type { Diagnostic } from '../model/diagnostic.ts';
import type { BackEnd, Evidence } from '../model/evidence.ts';
import type { Toolset } from './toolset.ts';

/** What a run asks of its workers. Other builds read it to refuse it, so keys may be added but never changed. */
export interface RunAnnouncement {
  formatVersion: 1;
  assignment: string;
  gradecase: { version: string; build: string };
  planDigest: string;
  /** The id of the toolset required, and the toolset itself where it is the instructor's own. */
  toolsetId: string;
  toolset?: Toolset;
  backEnd?: BackEnd;
  options: { compiler?: string; cache?: boolean; locateCrashes?: boolean };
  /** How long a silent worker keeps its jobs. */
  timeoutMs: number;
}

/** What a worker says of itself to one run, again and again. This too is read by other builds. */
export interface Heartbeat {
  formatVersion: 1;
  name: string;
  /** Rises while the worker lives. The machines' clocks need not agree. */
  beat: number;
  /** How many submissions it takes at once: none while it gets ready, or when it is refused. */
  slots: number;
  toolset?: Toolset;
  refusal?: string;
}

/** The three ends of a job: what it showed, a mistake in the assignment, or a fault of ours. */
export type Answer = { evidence: Evidence } | { diagnostics: Diagnostic[] } | { fault: string };

/** How often a run and its workers show that they are alive. */
export const beatMs = 250;
