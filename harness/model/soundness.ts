import type { MutationReport } from './mutant.ts';

/** What `verify` found out about one assignment. */
export interface Soundness {
  assignment: string;
  sound: boolean;
  checks: SoundnessCheck[];
  /** Present when mistakes were planted. */
  mutants?: MutationReport;
}

export interface SoundnessCheck {
  title: string;
  /** `ungraded` is a fault of ours. */
  outcome: 'passed' | 'failed' | 'ungraded';
  details: string[];
}
