import type { Draft } from '../author-code/host-protocol.ts';
import { digestOf } from '../model/digest.ts';
import type { CaseEvidence } from '../model/evidence.ts';
import { shortestCpuMs, shortestWallMs } from '../model/limits.ts';
import { InvalidInput, type Oracle } from '../record/oracle.ts';
import type { Source } from '../record/source.ts';
import type { Witness } from './search.ts';
import type { Target } from './target.ts';

// Effort is counted and never timed, so that a seed gives the same find on every machine.
const mostRuns = 1200;
/** How many other inputs are tried for a shorter way to the mistake. */
const othersTried = 150;
/** How many of fast-check's simpler forms are looked at. Most are passed over without a run. */
const formsSeen = 4000;
/** A run that spins costs one of these. One that sleeps, or is repeated after pauses, takes longer and costs four. */
const slowRuns = 16;

/** The shortest input that can be found on which the program fails with the same verdict. */
export async function shrink(first: Witness, source: Source, oracle: Oracle, target: Target): Promise<Witness> {
  const shrinker = new Shrinker(first, source, oracle, target);
  await shrinker.dropSteps();
  await shrinker.tryOthers();
  while (await shrinker.simplify()) if (!(await shrinker.dropSteps())) break;
  const { best } = shrinker;
  if (best.trial === first.trial) return best;
  if (best.trial.verdict !== 'time-limit') return best;
  // Under the short limit, slow looks like endless.
  const trial = await target.try(source.generator.program, best.question);
  return trial.verdict === 'time-limit' ? { ...best, trial } : first;
}

/** Every input tried is one that the generator makes, whole or with steps left out as its author allows. */
class Shrinker {
  best: Witness;
  readonly #trials = new Map<string, CaseEvidence>();
  readonly #left = { runs: mostRuns, slowRuns, forms: formsSeen };

  constructor(
    first: Witness,
    private readonly source: Source,
    private readonly oracle: Oracle,
    private readonly target: Target,
  ) {
    this.best = first;
    this.#trials.set(digestOf(first.question.test), first.trial);
  }

  /** Cuts after the step that first shows the mistake, and then takes out runs of steps. True if any went. */
  async dropSteps(): Promise<boolean> {
    const before = this.#kept.length;
    // From the shortest up: a view may see a mistake after one step and not after the next, and passing is quick.
    for (let length = 0; length < before; length += Math.max(1, length >> 4)) {
      if (await this.#keep(this.#kept.slice(0, length))) break;
    }
    for (const last of [1, 2]) if (this.#kept.length > last) await this.#keep(this.#kept.slice(-last));
    for (let length = Number.POSITIVE_INFINITY; this.#kept.length < length; ) {
      length = this.#kept.length;
      for (let size = length >> 1; size > 2; size >>= 1) await this.#dropRuns(size, size);
      // Pairs at every offset, since a move often matters only to the one that undoes it.
      await this.#dropRuns(2, 1);
      await this.#dropRuns(1, 1);
    }
    return this.#kept.length < before;
  }

  /** Steps that only set the scene cannot be dropped, but another input may begin at such a scene. */
  async tryOthers(): Promise<void> {
    for (let n = 0; n < othersTried && this.#kept.length > 1 && !this.#isSpent; n++) {
      const other = await this.source.nth(n);
      if (!other) return;
      const kept = other.pick.kept?.slice(0, this.#kept.length - 1);
      if (kept && (await this.#accept(await this.source.keeping(other, kept)))) await this.dropSteps();
    }
  }

  /** fast-check's own shrinking, of all but the number of steps: smaller numbers, emptier boards. */
  async simplify(): Promise<boolean> {
    const before = this.best;
    for (let from = 0; this.#left.forms > 0 && !this.#isSpent; ) {
      const { draft, next } = await this.source.simpler(this.best.draft, from, Math.min(200, this.#left.forms));
      if (next === from) break;
      this.#left.forms -= next - from;
      from = (await this.#accept(draft)) ? 0 : next;
    }
    return this.best !== before;
  }

  get #kept(): number[] {
    return this.best.draft.pick.kept ?? [];
  }

  get #isSpent(): boolean {
    return this.#left.runs <= 0 || this.#left.slowRuns <= 0;
  }

  async #dropRuns(size: number, stride: number): Promise<void> {
    for (let at = 0; at + size <= this.#kept.length; ) {
      if (!(await this.#keep(this.#kept.toSpliced(at, size)))) at += stride;
    }
  }

  async #keep(kept: number[]): Promise<boolean> {
    return !this.#isSpent && this.#accept(await this.source.keeping(this.best.draft, kept));
  }

  async #accept(draft: Draft | undefined): Promise<boolean> {
    if (!draft) return false;
    const question = await this.oracle.ask(this.source, draft.stimulus).catch((error) => {
      if (!(error instanceof InvalidInput)) throw error;
      this.#left.runs--;
    });
    if (!question) return false;
    const key = digestOf(question.test);
    let trial = this.#trials.get(key);
    if (!trial) {
      trial = await this.target.try(this.source.generator.program, question, { hasty: true });
      this.#trials.set(key, trial);
      this.#left.runs--;
      const { cpuMs = 0, wallMs = 0 } = trial.usage ?? {};
      if (trial.verdict === 'time-limit')
        this.#left.slowRuns -= cpuMs < shortestCpuMs && wallMs >= shortestWallMs ? 4 : 1;
      if (question.test.runs.apartMs > 0) this.#left.slowRuns -= 4;
    }
    // A new mistake must not shrink into a charged one.
    const { trial: best } = this.best;
    if (trial.verdict !== best.verdict || (this.target.isCharged(trial) && !this.target.isCharged(best))) return false;
    this.best = { draft, question, trial };
    return true;
  }
}
