import type { CaseJudge } from '../case-kinds/io/case-judge.ts';
import { runCase } from '../case-kinds/io/run-case.ts';
import { locateCrash, requireCleanRun } from '../case-kinds/io/sanitizers.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { IoTest } from '../model/assignment.ts';
import type { Judgement } from '../model/evidence.ts';
import type { Explanation } from '../model/explanation.ts';
import type { HuntFigures } from '../model/hunt.ts';
import { shortestCpuMs, shortestWallMs } from '../model/limits.ts';
import type { Ending } from '../model/transcript.ts';
import type { SandboxPool } from '../sandbox/sandbox-pool.ts';
import { isRight } from '../score/case-results.ts';
import type { Question } from './oracle.ts';

export interface Trial extends Judgement {
  ending: Ending;
}

/** How many times longer than the slowest run that finished a hasty one may take. */
const hastyMargin = 4;

/** One submission's programs, each built once and then asked any number of questions. */
export class Quarry {
  readonly #builds: Map<string, ProgramBuild>;
  readonly #pool: SandboxPool;
  readonly #judgeFor: (question: Question) => CaseJudge;
  readonly #slowest = { cpuMs: 0, wallMs: 0 };

  constructor(builds: [string, ProgramBuild][], pool: SandboxPool, judgeFor: (question: Question) => CaseJudge) {
    this.#builds = new Map(builds);
    this.#pool = pool;
    this.#judgeFor = judgeFor;
  }

  /** Gives those that cannot be built, by cause. */
  async build(programs: string[]): Promise<HuntFigures['unbuilt']> {
    const outcomes = await Promise.allSettled(programs.map((name) => this.#buildOf(name).plain()));
    const byCause = new Map<string, { programs: string[]; explanation: Explanation }>();
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome.status === 'rejected') throw outcome.reason;
      if (outcome.value.kind !== 'failed') continue;
      const { explanation } = outcome.value;
      const entry = byCause.get(explanation.cause) ?? { programs: [], explanation };
      entry.programs.push(programs[index] as string);
      byCause.set(explanation.cause, entry);
    }
    return [...byCause.values()];
  }

  /** A `hasty` trial has a short time limit, so that a timeout there is only a suspicion. */
  async try(program: string, question: Question, hasty = false): Promise<Trial> {
    const build = this.#buildOf(program);
    const built = await build.plain();
    if (built.kind === 'failed') throw new Error(`The program ${program} was tried though it cannot be built.`);
    const test = hasty ? this.#hastened(question.test) : question.test;
    const run = await runCase(this.#pool, built, test, this.#judgeFor({ ...question, test }));
    const { verdict, explanation, usage } = run;
    const { ending } = run.transcript;
    if (ending.kind !== 'time-limit') {
      this.#slowest.cpuMs = Math.max(this.#slowest.cpuMs, usage.cpuMs ?? usage.wallMs);
      this.#slowest.wallMs = Math.max(this.#slowest.wallMs, usage.wallMs);
    }
    if (isRight(verdict) && test.sanitize && build.canSanitize) {
      const sanitized = await requireCleanRun(this.#pool, build, question.test);
      if (sanitized.verdict !== 'passed') return { ...sanitized, ending };
    }
    return { verdict, explanation, ending };
  }

  /** Adds the file and line to a crash, where they can be found. */
  async locate(program: string, test: IoTest, crash: Explanation): Promise<Explanation> {
    const build = this.#buildOf(program);
    return build.canSanitize && !crash.place ? locateCrash(this.#pool, build, test, crash) : crash;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #buildOf(program: string): ProgramBuild {
    return this.#builds.get(program) as ProgramBuild;
  }

  #hastened(test: IoTest): IoTest {
    const limit = (clock: 'cpuMs' | 'wallMs', shortest: number): number =>
      Math.min(test.limits[clock], Math.max(shortest, Math.ceil(hastyMargin * this.#slowest[clock])));
    const limits = { ...test.limits, cpuMs: limit('cpuMs', shortestCpuMs), wallMs: limit('wallMs', shortestWallMs) };
    return { ...test, limits };
  }
}
