import type { BackEnd, Judgement } from './evidence.ts';
import type { Finding, RuleVerdict } from './rule.ts';
import type { Usage } from './transcript.ts';

/** The content of result.json, and of `check --format json`. Points are already rounded: print them as they are. */
export interface Result {
  formatVersion: 1;
  assignment: string;
  title: string;
  submission: string;
  /** Where the LMS or the roster says. */
  student?: { name?: string; email?: string };
  handedIn?: HandedIn;
  status: 'graded' | 'ungraded' | 'missing' | 'refused';
  /** Why the status is not `graded`. */
  reason?: string;
  score: Score;
  criteria: CriterionResult[];
  adjustments: Adjustment[];
  cases: CaseResult[];
  rules: RuleResult[];
  comments: Comment[];
  /** What a person should look at. Staff alone see it. */
  attention: Attention[];
  /** Sentences for the student about the run as a whole. */
  notes: string[];
  /** Only some cases were asked for, so the score is not a grade. */
  partial?: boolean;
  provenance: Provenance;
}

export interface HandedIn {
  /** ISO 8601, with an offset unless the LMS gives none. */
  at?: string;
  /** Which attempt counts, from 1, and how many there are. */
  attempt: number;
  attempts: number;
  box?: 'second' | 'both';
}

export interface Score {
  /** Null when ungraded. */
  earned: number | null;
  /** The most that the machine can award. */
  automatic: number;
  /** What still awaits a person. */
  pending: number;
  /** In a student's bundle, what hangs on the hidden cases that it lacks. It is in neither `earned` nor `pending`. */
  withheld?: number;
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
  /** How much of it hangs on hidden cases that a bundle lacks. */
  withheld?: number;
  manual: boolean;
  scoring: 'proportional' | 'all-or-nothing';
  whiteSpace: 'counts' | 'ignored';
  wording?: 'ignored';
  /** Ids of its cases. */
  cases: string[];
  /** Ids of its rules. */
  rules: string[];
  /** Its points do not raise the maximum. */
  bonus: boolean;
  /** How many of its cases and rules earned their points, and how many it has. */
  passed: number;
  total: number;
  /** Why the points are not simply the share of cases passed. */
  reason?: string;
  /** The mark or override that staff gave. A closed gate can keep it from being earned. */
  mark?: Decision & { points: number };
  /** For a criterion that needs others. It is `waiting` while their pending or withheld points could open it. */
  gate?: { state: 'open' | 'closed' | 'waiting'; decision?: Decision };
}

/** Students are not told who. */
export interface Decision {
  by?: string;
  why?: string;
}

export interface Adjustment {
  id: string;
  points: number;
  reason: string;
  title?: string;
  by?: string;
}

export interface Comment {
  text: string;
  /** The student's own path. */
  file?: string;
  line?: number;
  /** It was about a part of an earlier upload that was not found in this one, so it has no file or line. */
  unplaced?: boolean;
  /** The id of the reusable comment. Its deduction is among the adjustments. */
  use?: string;
  by?: string;
}

export interface Attention {
  kind:
    | 'waiting'
    | 'unsure'
    | 'changed'
    | 'repaired'
    | 'both-boxes'
    | 'refused'
    | 'marks-unused'
    | 'near-gate'
    | 'late-days'
    | 'commits';
  message: string;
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
  verdict: RuleVerdict;
  title: string;
  hint?: string;
  findings: Finding[];
  /** How many further findings there are. */
  more?: number;
  /** Why it is `not-applicable`, or `unsure` without a finding. */
  reason?: string;
  /** What failing it does. `informs`: it is in a criterion that staff mark. */
  effect: 'criterion' | 'deduction' | 'refusal' | 'informs' | 'warning' | 'repair';
  /** Staff confirmed or waived it. */
  decision?: Decision;
}

export interface Provenance {
  gradecase: string;
  backEnd: BackEnd;
  compilers: Record<string, string>;
  submissionDigest: string;
  /** Of what was graded, where staff patched the submission. */
  patchedDigest?: string;
  assignmentDigest: string;
}

export type Audience = 'student' | 'staff';

/** A result that has been through the audience filter. Renderers take nothing else. */
export interface VisibleResult extends Result {
  audience: Audience;
}
