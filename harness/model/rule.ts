import type { Place } from './diagnostic.ts';

/** A requirement on the source or the upload. One that is in no criterion and has no other effect only warns. */
export interface Rule {
  id: string;
  /** What is required, as a student reads it. */
  title: string;
  hint?: string;
  /** Its share within a criterion. */
  weight: number;
  /** Points lost for each finding, and the most for all of them. */
  deduct?: { each: number; atMost: number };
  /** Failing it refuses the submission. */
  refuse: boolean;
  check: RuleCheck;
  place: Place;
}

/** What a rule looks for, and in which of the student's files. Each kind adds fields of its own. */
export interface RuleCheck {
  kind: string;
  files: RuleFile[];
}

export interface RuleFile {
  /** A path in the build tree, or a glob over it. */
  path: string;
  /** What the student is told to hand in, where that is not the last part of `path`. */
  name?: string;
  /** Its absence fails no rule. */
  optional: boolean;
}

export type RuleVerdict = 'passed' | 'failed' | 'unsure' | 'not-applicable';

/** The policy's own checks are listed among the rules under these ids, which no rule may take. */
export const policyRuleIds = ['deadline'];

/** Every string is already drawn, as in an Explanation. */
export interface Finding {
  /** At the student's own path. Absent for a finding about the upload as a whole. */
  place?: Place;
  sourceLine?: string;
  /** For a repair: the lines that were taken out and put in, each after its sign and number. */
  diff?: string[];
  sentence: string;
  /** It could not be decided, and costs nothing. */
  unsure?: boolean;
  /** It says only that a file was not handed in. The rule then earns nothing, but there is no breach to charge for. */
  missing?: boolean;
}

export interface RuleEvidence {
  /** Digest of all that decided the verdict. */
  key: string;
  verdict: RuleVerdict;
  /** The first few, sure ones before unsure ones. */
  findings: Finding[];
  /** How many further sure findings there are. */
  more?: number;
  /** Why it is `not-applicable`, or `unsure` without a finding. */
  reason?: string;
}
