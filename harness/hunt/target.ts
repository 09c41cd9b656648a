import type { Examination } from '../grading/examination.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { Case, IoTest } from '../model/assignment.ts';
import type { CaseEvidence, Judgement } from '../model/evidence.ts';
import type { Explanation } from '../model/explanation.ts';
import type { HuntFigures } from '../model/hunt.ts';
import { shortestCpuMs, shortestWallMs } from '../model/limits.ts';
import type { Question } from '../record/oracle.ts';
import { inParallel } from '../sandbox/in-parallel.ts';

/** How many times longer than the slowest run that finished a hasty one may take. */
const hastyMargin = 4;

/** One submission's programs, each built once and then asked any number of questions. */
export class Target {
  readonly #charged = new Set<string>();
  readonly #slowest = { cpuMs: 0, wallMs: 0 };

  constructor(private readonly examination: Examination) {}

  /** Gives those that cannot be built, by cause. */
  async build(programs: string[]): Promise<HuntFigures['unbuilt']> {
    await this.examination.repair(programs);
    const built = await inParallel(programs, programs.length, (name) =>
      (this.examination.builds.get(name) as ProgramBuild).program(),
    );
    const byCause = new Map<string, { programs: string[]; explanation: Explanation }>();
    for (const [index, each] of built.entries()) {
      if (each.kind !== 'failed') continue;
      const entry = byCause.get(each.explanation.cause) ?? { programs: [], explanation: each.explanation };
      entry.programs.push(programs[index] as string);
      byCause.set(each.explanation.cause, entry);
    }
    return [...byCause.values()];
  }

  /** Runs these cases, and remembers the ways in which they fail. */
  async noteCharged(cases: Case[]): Promise<void> {
    const found = await this.examination.examine(cases, { locatesCrashes: false });
    for (const each of Object.values(found)) if (each.verdict !== 'passed') this.#charged.add(wayOf(each));
  }

  isCharged(judgement: Judgement): boolean {
    return this.#charged.has(wayOf(judgement));
  }

  /** A `hasty` trial has a short time limit, so that a timeout there is only a suspicion. */
  async try(
    program: string,
    question: Question,
    { hasty = false, locatesCrashes = false } = {},
  ): Promise<CaseEvidence> {
    const test = hasty ? this.#hastened(question.test) : question.test;
    const one: Case = {
      id: 'hunt',
      name: 'hunt',
      weight: 1,
      hidden: false,
      program,
      needs: [],
      test,
      place: { file: '' },
    };
    const expected = question.expected && { hunt: question.expected };
    const found = (await this.examination.examine([one], { expected, locatesCrashes })).hunt as CaseEvidence;
    const { verdict, explanation, usage } = found;
    if (verdict === 'ungraded') throw new Error(explanation?.summary);
    if (usage && verdict !== 'time-limit') {
      this.#slowest.cpuMs = Math.max(this.#slowest.cpuMs, usage.cpuMs ?? usage.wallMs);
      this.#slowest.wallMs = Math.max(this.#slowest.wallMs, usage.wallMs);
    }
    return found;
  }

  close(): Promise<void> {
    return this.examination.close();
  }

  #hastened(test: IoTest): IoTest {
    const limit = (clock: 'cpuMs' | 'wallMs', shortest: number): number =>
      Math.min(test.limits[clock], Math.max(shortest, Math.ceil(hastyMargin * this.#slowest[clock])));
    const limits = { ...test.limits, cpuMs: limit('cpuMs', shortestCpuMs), wallMs: limit('wallMs', shortestWallMs) };
    return { ...test, limits };
  }
}

function wayOf({ verdict, explanation }: Judgement): string {
  return `${verdict} ${explanation?.cause}`;
}
