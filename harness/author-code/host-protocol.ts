import type { Given } from '../author-api/case-device.ts';
import type { CompiledModule } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';
import type { Stimulus } from '../model/hunt.ts';
import type { Limits } from '../model/limits.ts';
import type { FileSet } from '../model/text.ts';
import type { Transcript } from '../model/transcript.ts';

// Each message is one line of JSON. The host sends an empty object when it is ready, then one reply to each request.

export type HostTask =
  | { kind: 'call'; args: unknown[] }
  | { kind: 'reference'; given: Given; limits: Limits; compared: string[]; contrary: boolean; isCalled: boolean }
  | { kind: 'generate'; job: Generation }
  | { kind: 'play'; args: string[]; files: FileSet; readsToEnd: boolean };

export type Generation =
  /** Answered with a draft for each, or null where the author says that it would not be valid. */
  { kind: 'drafts'; picks: Pick[] } | { kind: 'simpler'; pick: Pick; from: number; most: number };

/** One of a generator's inputs, named by the way to it. */
export interface Pick {
  stream: string;
  index: number;
  /** At each depth, which of fast-check's simpler forms was taken. */
  path: number[];
  /** For an input in steps, those that are in use. By default all. */
  kept?: number[];
}

export interface Draft {
  pick: Pick;
  stimulus: Stimulus;
}

export interface Simpler {
  draft?: Draft;
  /** Where to go on from. It is `from` again when there are no more. */
  next: number;
}

export interface Request {
  moduleId: string;
  /** Sent the first time only. */
  module?: CompiledModule;
  exportName: string;
  task: HostTask;
}

export interface HostReply {
  outcome: CallOutcome | ReferenceOutcome;
  /** The host had to end itself to stop the function. */
  last?: boolean;
}

export interface HostFailure {
  ok: false;
  /** One sentence, safe to print. */
  message: string;
  fix: string;
  /** In the author's source. */
  place?: Place;
  /** It ran into the limit on time or memory, so trying more input would be slow. */
  exhausted?: boolean;
}

/** The first use of something that differs from run to run. */
export interface Chance {
  source: 'Math.random' | 'the clock';
  place?: Place;
}

export type CallOutcome = { ok: true; value: unknown } | HostFailure;
export type ReferenceOutcome = { ok: true; transcript: Transcript; chance?: Chance } | HostFailure;
