import type * as z from 'zod';
import type { Adjustment, Attention, CriterionResult, Result, RuleResult, Score } from '../model/result.ts';
import type { Token } from '../report/highlight.ts';
import type { changeRequest, decision, keepRequest, nextRequest, reusableRequest, wording } from './requests.ts';

// What the page and its server say to each other. They are built together, so none of this is a stored format.

export type Ruling = z.infer<typeof decision>;
export type MarkChange = Omit<z.infer<typeof changeRequest>, 'digest'>;
export type Keeping = z.infer<typeof keepRequest>;
export type NextWanted = z.infer<typeof nextRequest>;
export type Wording = z.infer<typeof wording>;
export type ReusableChange = z.infer<typeof reusableRequest>;

export type RulingOf<Kind extends Ruling['kind']> = Extract<Ruling, { kind: Kind }>;

/** `file` is an index into the student's files, whose names may be hidden. */
export interface Spot {
  file?: number;
  line?: number;
}

export type SignedRulingOf<Kind extends Ruling['kind']> = SignedRuling<RulingOf<Kind>>;

export interface SignedRuling<Some = Ruling> {
  decision: Some;
  by: string;
  /** It was given for another version of the submission. */
  changed: boolean;
  /** It is a comment whose line was not found in this version. */
  unplaced?: boolean;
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
  students: StudentRow[];
  reusable: Reusable[];
  /** What is wrong with a file that the whole class shares. */
  fault?: string;
}

export interface StudentRow {
  /** Stands for the id in addresses. */
  key: string;
  label: string;
  /** Where the label is a name. */
  id?: string;
  /** For a member of a group: the key of its first member, who stands for it. */
  group?: string;
  status: Result['status'];
  earned: number | null;
  /** Whether any points, or any decision, await a person. */
  pending: boolean;
  /** Criteria that await a person, and bonuses that have no mark. */
  unmarked: string[];
  flags: (Attention['kind'] | 'faulty' | 'out-of-date')[];
}

export interface StudentView {
  row: StudentRow;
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
  given: SignedRuling[];
  changes: WorkChange[];
  /** Why the attempt that counts looks like an accident, until that is settled. */
  accident?: string;
  /** Those that staff may choose among. */
  attempts: AttemptView[];
}

export interface AttemptView {
  number: number;
  at?: string;
  /** How many of the assignment's files it has, if it was kept. */
  files?: number;
  counts: boolean;
}

/** How the work differs from an upload that was marked. There are no `files` where that upload was not kept. */
export interface WorkChange {
  digest: string;
  files?: ChangedFile[];
}

export interface ChangedFile {
  /** Then and now. */
  names: [string | undefined, string | undefined];
  rows: ChangedRow[];
}

export interface ChangedRow {
  differs: boolean;
  old?: { line: number; text: string };
  now?: { line: number; text: string };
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

export interface NextStudent {
  key?: string;
  /** How many were passed over because somebody else has them open. */
  taken: number;
}

/** A refusal is an ordinary answer: it is the page's to show. */
export type SaveReply =
  | { kind: 'saved'; uses?: number }
  | { kind: 'conflict'; theirs: SignedRuling[]; wording?: Wording }
  | { kind: 'refused'; message: string };

/** The reply to a change, and how things stand after it. */
export type SaveOutcome = SaveReply & { student?: StudentView; reusable: Reusable[] };
