import type { Verdict } from './evidence.ts';
import type { Explanation } from './explanation.ts';
import type { FileSet, Text } from './text.ts';

/** What a generator makes: all that a program is given. */
export interface Stimulus {
  input: Text;
  args: string[];
  files: FileSet;
}

/** An input that a submission gets wrong, made as short as it can be. */
export interface Find extends Stimulus {
  generator: string;
  program: string;
  /** Which of the generator's inputs first showed the mistake, from 1. */
  inputNumber: number;
  /** For an input in steps: how many are left, of how many, and what the author calls one and several. */
  steps?: { count: number; from: number; unit: Unit };
  verdict: Verdict;
  explanation: Explanation;
  hint?: string;
  /** A case fails in this way too, and no other mistake was found. */
  isCharged?: boolean;
}

export interface Unit {
  one: string;
  many: string;
}

/** What came of hunting in one submission. */
export type HuntOutcome = HuntFigures & (({ found: true } & Find) | { found: false });

export interface HuntFigures {
  seed: number;
  /** How many different inputs were run, up to the find. Shrinking is not counted. */
  tried: number;
  /** How many of those a view or a checker could not decide. */
  undecided: number;
  /** `inputs`: the generators have no more. `fault`: see `fault`. */
  stoppedBy: 'find' | 'runs' | 'time' | 'inputs' | 'fault';
  /** Programs that could not be tried, by cause. */
  unbuilt: { programs: string[]; explanation: Explanation }[];
  /** What went wrong that was not the submission's doing. */
  fault?: string;
}

/** The content of `hunt --format json`. */
export type Hunt = HuntOutcome & {
  formatVersion: 1;
  assignment: string;
  title: string;
  submission: string;
  /** Why the upload could not be read. */
  refusal?: string;
  notes: string[];
  saved?: SavedCase;
};

/** The content of `hunt --class --format json`. */
export interface ClassHunt {
  formatVersion: 1;
  assignment: string;
  title: string;
  seed: number;
  found: boolean;
  /** How many students there are, and how many of them passed every case. */
  students: number;
  hunted: number;
  /** The most inputs that any one of them was given. */
  mostTried: number;
  /** Those that most students have come first. */
  bugs: MissedBug[];
  /** Those in whom nothing was found, and on how many inputs. */
  clear: { id: string; tried: number }[];
  /** Those who could not be examined or hunted, through no fault of their own. */
  faults: { id: string; fault: string }[];
  notes: string[];
}

/** One input that every one of `students` gets wrong in the same way. The explanation is of the first one's run. */
export interface MissedBug extends Find {
  students: string[];
  saved?: SavedCase;
}

export interface SavedCase {
  id: string;
  /** Relative to the course. */
  file: string;
  /** All that it counts in. */
  criteria: string[];
  /** False when the suite had this very case already. */
  isNew: boolean;
}
