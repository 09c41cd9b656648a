import type { Verdict } from '../model/evidence.ts';
import type { QuestFigures } from '../model/hunt.ts';
import type { Draft } from '../record/host-protocol.ts';
import type { Oracle, Question } from './oracle.ts';
import type { Quarry, Trial } from './quarry.ts';
import type { Source } from './source.ts';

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
  trial: Trial;
}

export interface Searched extends Pick<QuestFigures, 'tried' | 'undecided' | 'stoppedBy'> {
  first?: Witness & { source: Source; inputNumber: number };
}

export interface Search {
  sources: Source[];
  budget: Budget;
  /** How many inputs may be under way at once. */
  width: number;
  isMistake(source: Source, verdict: Verdict): boolean;
  onProgress?(tried: number): void;
}

/**
 * Takes an input from each generator in turn, until one shows a mistake. Outcomes are read in that order, so neither
 * the budget nor the machine has any say in which comes first.
 */
export async function search(quarry: Quarry, oracle: Oracle, plan: Search): Promise<Searched> {
  const { runs = Number.POSITIVE_INFINITY, timeMs = Number.POSITIVE_INFINITY } = plan.budget;
  const deadline = performance.now() + timeMs;
  const inputs = inTurn(plan.sources);
  const underWay: Promise<Searched['first']>[] = [];
  const figures = { tried: 0, undecided: 0 };

  const attempt = async (): Promise<Searched['first']> => {
    const { value } = await inputs.next();
    if (!value) return undefined;
    const question = await oracle.ask(value.source, value.draft.stimulus);
    return { ...value, question, trial: await quarry.try(value.source.generator.program, question) };
  };
  const mayBegin = (begun: number): boolean => begun < runs && (begun === 0 || performance.now() < deadline);
  try {
    for (;;) {
      while (underWay.length < plan.width && mayBegin(figures.tried + underWay.length)) {
        const begun = attempt();
        // It is awaited in its turn, and may fail before then.
        begun.catch(() => {});
        underWay.push(begun);
      }
      if (underWay.length === 0) return { ...figures, stoppedBy: figures.tried < runs ? 'time' : 'runs' };
      const outcome = await underWay.shift();
      if (!outcome) return { ...figures, stoppedBy: 'inputs' };
      figures.tried++;
      plan.onProgress?.(figures.tried);
      if (outcome.trial.verdict === 'unsure') figures.undecided++;
      if (plan.isMistake(outcome.source, outcome.trial.verdict))
        return { ...figures, stoppedBy: 'find', first: outcome };
    }
  } finally {
    await Promise.allSettled(underWay);
  }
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
