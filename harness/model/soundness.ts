import type { MutationReport } from './mutant.ts';

/** What `verify` found out about one assignment. */
export interface Soundness {
  assignment: string;
  sound: boolean;
  checks: SoundnessCheck[];
  /** What single mistakes cost, cheapest first. It has no bearing on `sound`. */
  costs: MistakeCost[];
  /** Present when mistakes were planted. */
  mutants?: MutationReport;
}

export interface SoundnessCheck {
  title: string;
  /** `ungraded` is a fault of ours. */
  outcome: 'passed' | 'failed' | 'ungraded';
  details: string[];
}

export interface MistakeCost {
  /** A slip is of wording or spacing. `other` is a broken rule, or work that does not build. */
  kind: 'slip' | 'wrong-answer' | 'other';
  what: string;
  points: number;
}
