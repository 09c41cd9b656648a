import type { Adjustment, Attention, CriterionResult, Result, RuleResult, Score } from '../model/result.ts';
import type { Token } from '../report/highlight.ts';

// What the page and its server say to each other. They are built together, so none of this is a stored format.

/** One entry of a student's marks file, without its signature. */
export type Decision =
  | { kind: 'mark'; id: string; points: number; why?: string }
  | { kind: 'rule'; id: string; verdict: 'passed' | 'failed'; why?: string }
  | { kind: 'gate'; id: string; open: boolean; why?: string }
  | { kind: 'adjustment'; id: string; points?: number; forfeit?: 'all' | string[]; why?: string }
  /** It has `use`, or else `text`. */
  | ({ kind: 'comment'; use?: string; text?: string; deduct?: number } & Spot);

export type DecisionOf<Kind extends Decision['kind']> = Extract<Decision, { kind: Kind }>;

/** `file` is an index into the student's files, whose names may be hidden. */
export interface Spot {
  file?: number;
  line?: number;
}

export type GivenOf<Kind extends Decision['kind']> = Given<DecisionOf<Kind>>;

export interface Given<Some = Decision> {
  decision: Some;
  by: string;
  /** It was given for another version of the submission. */
  changed: boolean;
}

/** It is made only if `was`, which the marker saw, still stands. Without `was` it adds; without `now` it removes. */
export interface Change {
  was?: Decision;
  now?: Decision;
  /** Make `now`, a comment, reusable first. */
  share?: boolean;
}

export interface Wording {
  text: string;
  deduct?: number;
}

export interface ReusableChange {
  /** Absent for a new one. */
  id?: string;
  was?: Wording;
  now?: Wording;
}

export interface Reusable extends Wording {
  id: string;
  /** How many students have it. */
  uses: number;
}

export interface ClassView {
  title: string;
  by: string;
  rubric: { id: string; title: string; points: number; manual: boolean; gated: boolean }[];
  students: Row[];
  reusable: Reusable[];
  /** What is wrong with a file that the whole class shares. */
  fault?: string;
}

export interface Row {
  /** Stands for the id in addresses. */
  key: string;
  label: string;
  /** Where the label is a name. */
  id?: string;
  status: Result['status'];
  earned: number | null;
  /** Whether any points await a person. */
  pending: boolean;
  /** Criteria that await a person, and bonuses that have no mark. */
  unmarked: string[];
  flags: (Attention['kind'] | 'faulty' | 'out-of-date')[];
}

export interface StudentView {
  row: Row;
  /** Of the submission. */
  digest: string;
  /** Differs whenever the files shown do. */
  filesVersion: string;
  score?: Score;
  /** Why this student cannot be marked. */
  fault?: string;
  alerts: string[];
  notes: string[];
  criteria: (Pick<CriterionResult, 'id' | 'earned' | 'reason' | 'rules'> & { detail: string; gate?: string })[];
  rules: RuleView[];
  causes: CauseView[];
  /** Those that follow from rules, comments and the deadline. Staff's own are among `given`. */
  charges: Adjustment[];
  given: Given[];
}

export interface RuleView extends Pick<RuleResult, 'id' | 'title' | 'verdict' | 'effect' | 'more' | 'reason'> {
  findings: (Spot & { sentence: string })[];
}

export interface CauseView extends Spot {
  label: string;
  headline: string;
  cases: number;
  costs: string[];
  /** What the compiler said. */
  quoted?: string[];
}

export interface FileView {
  name: string;
  lines: Token[][];
  note?: string;
}

/** A refusal is an ordinary answer: it is the page's to show. */
export type Reply =
  | { kind: 'saved'; change?: Change; uses?: number }
  | { kind: 'conflict'; theirs: Given[]; wording?: Wording }
  | { kind: 'refused'; message: string };

/** The reply to a change, and how things stand after it. */
export type Outcome = Reply & { student?: StudentView; reusable: Reusable[] };
