import { AuthorHost } from '../author-code/author-host.ts';
import { CaseJudge } from '../case-kinds/io/case-judge.ts';
import { ProgramExamination } from '../case-kinds/io/examine.ts';
import type { Examiner } from '../grading/examiner.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { Case, IoTest, TestPlan } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { CaseEvidence, Evidence, Verdict } from '../model/evidence.ts';
import { shortestCpuMs } from '../model/limits.ts';
import type { Submission } from '../model/submission.ts';
import type { Cores } from '../sandbox/cores.ts';
import { SandboxPool } from '../sandbox/sandbox-pool.ts';
import type { Cache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { CatchHistory } from './catch-history.ts';
import type { Planted } from './plant.ts';
import { stakesOf } from './stakes.ts';

export type Fate =
  | { kind: 'unbuilt' | 'caught' }
  | { kind: 'ungraded'; fault: string }
  /** `programs` are those that the mistake is part of. */
  | { kind: 'survived'; programs: string[]; undecided: string[] };

/** A mutant that takes this many times the solution's CPU time is taken to loop for ever. */
const patience = 20;

/** Takes mutants through a suite's cases, each only as far as the first that costs it points. */
export class Gauntlet {
  readonly #plan: TestPlan;
  readonly #examiner: Examiner;
  readonly #cache: Cache;
  readonly #cores: Cores;
  readonly #solution: { builds: Map<string, ProgramBuild>; evidence: Evidence };
  readonly #host = new AuthorHost();
  readonly #history = new CatchHistory();
  readonly #costsPoints: (id: string, verdict: Verdict) => boolean;
  readonly #caseKeys: Map<string, string>;
  readonly #groundsKey: string;

  constructor(
    plan: TestPlan,
    examiner: Examiner,
    cache: Cache,
    cores: Cores,
    solution: Submission,
    evidence: Evidence,
  ) {
    const { assignment, expected, modules } = plan;
    this.#plan = plan;
    this.#examiner = examiner;
    this.#cache = cache;
    this.#cores = cores;
    this.#solution = { builds: new Map(examiner.buildsOf(solution, this.#newPool())), evidence };
    this.#costsPoints = stakesOf(assignment);
    this.#caseKeys = new Map(assignment.cases.map(({ id, test }) => [id, digestOf([test, expected[id] ?? null])]));
    const { tools, runner } = examiner;
    this.#groundsKey = digestOf(['mutant', buildId(), tools.digest, runner.seesWaits, assignment.buildLimits, modules]);
  }

  async run({ mutant, submission }: Planted): Promise<Fate> {
    const pool = this.#newPool();
    const builds = new Map(this.#examiner.buildsOf(submission, pool));
    const key = digestOf([this.#groundsKey, [...builds].map(([name, build]) => [name, build.key]), submission.files]);
    const known = (await this.#cache.get<Record<string, Verdict>>(key)) ?? {};
    const knownBefore = Object.keys(known).length;
    const keyOf = ({ id, program }: Case): string => `${program} ${this.#caseKeys.get(id)}`;
    const affected = this.#plan.assignment.cases.filter((each) => this.#affects(builds, each));
    const cases = this.#history.order(affected, mutant);
    const undecided: string[] = [];
    try {
      for (const each of [...cases.filter((one) => known[keyOf(one)]), ...cases.filter((one) => !known[keyOf(one)])]) {
        let verdict = known[keyOf(each)];
        if (!verdict) {
          const found = await this.#examine(each, builds.get(each.program) as ProgramBuild, pool);
          if (found.verdict === 'ungraded') return { kind: 'ungraded', fault: found.explanation?.summary ?? '' };
          verdict = known[keyOf(each)] = found.verdict;
        }
        if (verdict === 'build-failed' && each.test.kind === 'run') return { kind: 'unbuilt' };
        if (verdict === 'unsure') undecided.push(each.id);
        if (!this.#costsPoints(each.id, verdict)) continue;
        this.#history.note(mutant, each);
        return { kind: 'caught' };
      }
      const programs = [...builds].filter(([name, build]) => build.key !== this.#solution.builds.get(name)?.key);
      return { kind: 'survived', programs: programs.map(([name]) => name), undecided: undecided.sort() };
    } finally {
      await pool.close();
      if (Object.keys(known).length > knownBefore) await this.#cache.put(key, known);
    }
  }

  close(): Promise<void> {
    return this.#host.close();
  }

  #newPool(): SandboxPool {
    return new SandboxPool(this.#examiner.runner, this.#cores, 1);
  }

  /** Not where the program lacks the file, or has a stand-in for it. */
  #affects(builds: Map<string, ProgramBuild>, { program, test }: Case): boolean {
    const keyIn = (build?: ProgramBuild) => (test.kind === 'run' ? build?.key : build?.probeKey(test));
    return keyIn(builds.get(program)) !== keyIn(this.#solution.builds.get(program));
  }

  async #examine(each: Case, build: ProgramBuild, pool: SandboxPool): Promise<CaseEvidence> {
    const { expected, modules } = this.#plan;
    const judgeFor = (id: string, test: IoTest): CaseJudge => new CaseJudge(test, expected[id], modules, this.#host);
    const examination = new ProgramExamination(build, { pool, judgeFor, keyOf: () => '', locatesCrashes: false });
    return (await examination.examine([this.#hastened(each)]))[each.id] as CaseEvidence;
  }

  #hastened(each: Case): Case {
    const { test, id } = each;
    const usage = this.#solution.evidence.cases[id]?.usage;
    if (test.kind !== 'run' || test.ownTimeLimit || test.sanitize || !usage) return each;
    const enough = Math.max(shortestCpuMs, Math.ceil(patience * (usage.cpuMs ?? usage.wallMs)));
    return { ...each, test: { ...test, limits: { ...test.limits, cpuMs: Math.min(test.limits.cpuMs, enough) } } };
  }
}
