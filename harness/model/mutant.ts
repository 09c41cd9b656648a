import type { Find, SavedCase } from './hunt.ts';
import type { Submission } from './submission.ts';
import type { Text } from './text.ts';

export type MutationKind =
  'comparison' | 'bound' | 'constant' | 'statement' | 'logic' | 'condition' | 'sign' | 'boolean';

/** One small mistake in the staff solution. */
export interface Mutant {
  /** Relative to the course. */
  file: string;
  line: number;
  column: number;
  kind: MutationKind;
  /** What stood there, and what takes its place. */
  from: Text;
  to: Text;
  /** The whole line with the mistake in it, trimmed. */
  becomes: Text;
}

/** A mutant that loses no points. */
export interface Survivor extends Mutant {
  /** `left-to-staff`: see `undecided`. `not-hunted`: no generator feeds a program that it is part of. */
  outcome: 'exposed' | 'left-to-staff' | 'probably-harmless' | 'not-hunted';
  /** How many generated inputs it was given. */
  tried: number;
  /** Ids of the cases that a view or a checker would leave to staff. */
  undecided: string[];
  /** Its position in `offers`, when it is exposed. */
  offer?: number;
}

/** An input that exposes survivors. */
export interface Offer extends Find {
  /** An item for the `cases` of a case file. */
  yaml: string;
  /** Those that it might count in. */
  criteria: string[];
  saved?: SavedCase;
  /** Why it could not be saved. */
  unsaved?: string;
}

/** What `verify --mutants` found. Those that are planted are caught, survive, or are `ungraded`. */
export interface MutationReport {
  planted: number;
  caught: number;
  /** These are not counted as planted. */
  unbuilt: number;
  survivors: Survivor[];
  /** Mutants that could not be judged, through a fault of ours. */
  ungraded: (Mutant & { fault: string })[];
  offers: Offer[];
  /** What a few of those that are caught lose, cheapest first. */
  costs: (Mutant & { points: number })[];
  seed: number;
}

export interface Planted {
  mutant: Mutant;
  /** The solution, with this one mistake. */
  submission: Submission;
}
