import type { BackEnd, Judgement } from './evidence.ts';
import type { Usage } from './transcript.ts';

/** The content of result.json, and of `check --format json`. Points are already rounded: print them as they are. */
export interface Result {
  formatVersion: 1;
  assignment: string;
  title: string;
  submission: string;
  status: 'graded' | 'ungraded' | 'missing' | 'refused';
  /** Why the status is not `graded`. */
  reason?: string;
  score: Score;
  criteria: CriterionResult[];
  adjustments: Adjustment[];
  cases: CaseResult[];
  rules: RuleResult[];
  /** Sentences for the student about the run as a whole. */
  notes: string[];
  /** Only some cases were asked for, so the score is not a grade. */
  partial?: boolean;
  provenance: Provenance;
}

export interface Score {
  /** Null when ungraded. */
  earned: number | null;
  /** The most that the machine can award. */
  automatic: number;
  /** What still awaits a person. */
  pending: number;
  max: number;
}

export interface CriterionResult {
  id: string;
  title: string;
  /** Null while none of it is decided. */
  earned: number | null;
  max: number;
  /** How much of it awaits a person. */
  pending?: number;
  manual: boolean;
  scoring: 'proportional' | 'all-or-nothing';
  whiteSpace: 'counts' | 'ignored';
  /** Ids of its cases. */
  cases: string[];
  /** How many of its cases earned their points, and how many it has. */
  passed: number;
  total: number;
  /** Why the points are not simply the share of cases passed. */
  reason?: string;
}

export interface Adjustment {
  id: string;
  points: number;
  reason: string;
}

export interface CaseResult extends Judgement {
  id: string;
  name: string;
  hidden: boolean;
  hint?: string;
  usage?: Usage;
  /** For a skipped case: the id of the case that it needs. */
  blockedBy?: string;
}

export interface RuleResult {
  id: string;
  verdict: 'passed' | 'failed' | 'unsure' | 'not-applicable';
}

export interface Provenance {
  gradecase: string;
  backEnd: BackEnd;
  compilers: Record<string, string>;
  submissionDigest: string;
  assignmentDigest: string;
}

export type Audience = 'student' | 'staff';

/** A result that has been through the audience filter. Renderers take nothing else. */
export interface VisibleResult extends Result {
  audience: Audience;
}
