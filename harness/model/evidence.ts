import type { Explanation } from './explanation.ts';
import type { Repairs } from './repair.ts';
import type { RuleEvidence } from './rule.ts';
import type { Usage } from './transcript.ts';

export const verdicts = [
  'passed',
  'wrong-format',
  'wrong-output',
  'wrong-exit',
  'crashed',
  'time-limit',
  'memory-limit',
  'output-limit',
  'process-limit',
  'build-failed',
  'skipped',
  /** A view or checker could not decide, so staff must. */
  'unsure',
  'ungraded',
] as const;
export type Verdict = (typeof verdicts)[number];

export interface Judgement {
  verdict: Verdict;
  /** It is `wrong-format` by a slip in wording, and not in white space alone. */
  slip?: boolean;
  /** What a failed test gave all the same, where its suite awards partial credit. */
  credit?: { score: number; of: number };
  /** Present unless the case passed. */
  explanation?: Explanation;
}

/** The key of evidence that the machine may have caused. It equals no digest, so that evidence is gathered again. */
export const unsettled = 'unsettled';

export interface CaseEvidence extends Judgement {
  /** Digest of all that decided the verdict. While it is unchanged, the case need not run again. */
  key: string;
  usage?: Usage;
  /** It ran under the shorter limit of a program that loops everywhere. */
  shortened?: boolean;
  /** It was run again under the sanitizers, whether or not they found the place. */
  located?: boolean;
  /** For the student, even if it passed. */
  note?: string;
}

export const backEnds = ['direct', 'isolated', 'container'] as const;
export type BackEnd = (typeof backEnds)[number];

/** What running one submission showed. It holds no points. */
export interface Evidence {
  formatVersion: 1;
  backEnd: BackEnd;
  /** The first line of each compiler's `--version`, by command. */
  compilers: Record<string, string>;
  cases: Record<string, CaseEvidence>;
  rules: Record<string, RuleEvidence>;
  /** What was changed to make the work build. `cases` and `rules` are then those of the changed work. */
  repairs?: Repairs;
  /** What the work showed as it was handed in, where that differs. */
  unrepaired?: Pick<Evidence, 'cases' | 'rules'>;
  /** For the student. */
  notes?: string[];
}

/** Whether running it again could show nothing more. */
export function isFinal({ cases, rules, unrepaired }: Pick<Evidence, 'cases' | 'rules' | 'unrepaired'>): boolean {
  const isSettled = [...Object.values(cases), ...Object.values(rules)].every(({ key }) => key !== unsettled);
  return isSettled && (!unrepaired || isFinal(unrepaired));
}

export function isRight(verdict: Verdict): boolean {
  return verdict === 'passed' || verdict === 'wrong-format';
}

export function isUndecided(verdict: Verdict): boolean {
  return verdict === 'unsure' || verdict === 'ungraded';
}

/** Whether a case that ended so earns its points in this criterion. */
export function pays(criterion: { whiteSpace: string; wording?: string }, { verdict, slip }: Judgement): boolean {
  if (verdict !== 'wrong-format') return verdict === 'passed';
  return criterion.wording === 'ignored' || (!slip && criterion.whiteSpace === 'ignored');
}
