import type { Draft } from '../author-code/host-protocol.ts';
import type { CaseEvidence, Judgement } from '../model/evidence.ts';
import type { HuntFigures } from '../model/hunt.ts';
import type { Oracle, Question } from '../record/oracle.ts';
import type { Source } from '../record/source.ts';
import type { Target } from './target.ts';

export interface Budget {
  /** The most inputs to try. */
  runs?: number;
  /** No input is begun after this long. */
  timeMs?: number;
}

/** An input, and what a submission did with it. */
export interface Witness {
  draft: Draft;
  question: Question;
  trial: CaseEvidence;
}

export interface Searched extends Pick<HuntFigures, 'tried' | 'undecided' | 'stoppedBy'> {
  first?: Witness & { source: Source; inputNumber: number };
}

export interface Search {
  sources: Source[];
  budget: Budget;
  /** How many inputs may be under way at once. */
  width: number;
  isMistake(source: Source, judgement: Judgement): boolean;
  /** A case fails in this way already. */
  isCharged(judgement: Judgement): boolean;
  onProgress?(tried: number): void;
}

type Outcome =
  | { kind: 'right' | 'unsure' | 'no more' }
  | { kind: 'mistake' | 'charged'; first: Searched['first'] }
  | { kind: 'error'; error: unknown };

/** How long it looks for another mistake before it settles for one that the cases show too. */
const runsPastCharged = 200;

/**
 * Takes an input from each generator in turn, until one shows a new mistake. Outcomes are read in that order, so neither
 * the budget nor the machine has any say in which comes first.
 */
export async function search(target: Target, oracle: Oracle, plan: Search): Promise<Searched> {
  const { runs = Number.POSITIVE_INFINITY, timeMs = Number.POSITIVE_INFINITY } = plan.budget;
  const deadline = performance.now() + timeMs;
  const inputs = inTurn(plan.sources);
  const outcomes: Outcome[] = [];
  let isOver = false;
  let most = runs;

  const attempt = async (): Promise<Outcome> => {
    const { value } = await inputs.next();
    if (!value) return { kind: 'no more' };
    const question = await oracle.ask(value.source, value.draft.stimulus);
    const trial = await target.try(value.source.generator.program, question);
    if (plan.isMistake(value.source, trial)) {
      return { kind: plan.isCharged(trial) ? 'charged' : 'mistake', first: { ...value, question, trial } };
    }
    return { kind: trial.verdict === 'unsure' ? 'unsure' : 'right' };
  };
  let begun = 0;
  const work = async (): Promise<void> => {
    while (!isOver && begun < most && (begun === 0 || performance.now() < deadline)) {
      const place = begun++;
      const outcome = await attempt().catch((error): Outcome => ({ kind: 'error', error }));
      outcomes[place] = outcome;
      if (outcome.kind === 'charged') most = Math.min(most, place + runsPastCharged);
      if (['right', 'unsure', 'charged'].includes(outcome.kind)) plan.onProgress?.(begun);
      else isOver = true;
    }
  };
  await Promise.all(Array.from({ length: plan.width }, work));

  let undecided = 0;
  let charged: Searched['first'];
  const ended = (tried: number, stoppedBy: Searched['stoppedBy']): Searched => ({
    tried,
    undecided,
    stoppedBy: charged ? 'find' : stoppedBy,
    first: charged,
  });
  for (const [place, outcome] of outcomes.slice(0, most).entries()) {
    if (outcome.kind === 'error') throw outcome.error;
    if (outcome.kind === 'no more') return ended(place, 'inputs');
    if (outcome.kind === 'mistake') return { tried: place + 1, undecided, stoppedBy: 'find', first: outcome.first };
    if (outcome.kind === 'charged') charged ??= outcome.first;
    if (outcome.kind === 'unsure') undecided++;
  }
  return ended(Math.min(begun, most), begun < runs ? 'time' : 'runs');
}

async function* inTurn(sources: Source[]): AsyncGenerator<{ source: Source; draft: Draft; inputNumber: number }, void> {
  for (let n = 0, hasMore = true; hasMore; n++) {
    hasMore = false;
    for (const source of sources) {
      const draft = await source.nth(n);
      if (draft) yield { source, draft, inputNumber: n + 1 };
      hasMore ||= draft !== undefined;
    }
  }
}
