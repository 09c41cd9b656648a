import { StepRunner } from '../build/build-step.ts';
import { type Compilation, ProgramBuild } from '../build/program-build.ts';
import type { Shortcuts } from '../build/shortcuts.ts';
import type { Tools } from '../build/tools.ts';
import type { Case, RunTest, Suite } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { CaseEvidence, Evidence } from '../model/evidence.ts';
import type { Submission } from '../model/submission.ts';
import { AuthorHost } from '../record/author-host.ts';
import { type Builds, RuleChecker } from '../rules/rule-checker.ts';
import type { Cores } from '../run/cores.ts';
import type { Runner } from '../run/runner.ts';
import { SandboxPool } from '../run/sandbox-pool.ts';
import type { Cache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { CaseJudge } from './case-judge.ts';
import { ProgramExamination } from './program-examination.ts';

/** The work for one submission, as plain JSON. */
export interface Job {
  submission: Submission;
  /** Ids of the cases to run; all of them when absent. */
  only?: string[];
  /** Ids of the rules to check when `only` is set; none when absent. */
  onlyRules?: string[];
  /** What an earlier run found. Whatever still holds is not run again. */
  earlier?: Evidence;
}

export interface Manner {
  shortcuts?: Shortcuts;
  /** Whether a program's first crash is run again under the sanitizers. */
  locatesCrashes: boolean;
}

/** Builds and runs submissions against one suite. It gathers evidence, and knows nothing of points. */
export class Examiner {
  readonly runner: Runner;
  readonly tools: Tools;
  private readonly suite: Suite;
  private readonly cache: Cache;
  private readonly cores: Cores;
  private readonly manner: Manner;
  private readonly host = new AuthorHost();
  private readonly caseKeys: Map<string, string>;
  private readonly rules: RuleChecker;

  constructor(suite: Suite, runner: Runner, tools: Tools, cache: Cache, cores: Cores, manner: Manner) {
    this.manner = manner;
    this.suite = suite;
    this.runner = runner;
    this.tools = tools;
    this.cache = cache;
    this.cores = cores;
    this.rules = new RuleChecker(suite.assignment);
    const shared = digestOf([buildId(), tools.digest, runner.seesWaits, suite.assignment.buildLimits, suite.modules]);
    this.caseKeys = new Map(
      suite.assignment.cases.map(({ id, test }) => [id, digestOf([shared, test, suite.expected[id] ?? null])]),
    );
  }

  /** `lanes` is how many of this submission's builds and programs may run at once. */
  async examine({ submission, only, onlyRules = [], earlier }: Job, lanes = 1): Promise<Evidence> {
    const cases = this.suite.assignment.cases.filter(({ id }) => only?.includes(id) ?? true);
    const found = new Map<string, CaseEvidence>();
    const pool = new SandboxPool(this.runner, this.cores, lanes);
    let rules: Evidence['rules'] = {};
    try {
      const builds = this.buildsOf(submission, pool);
      const programs = builds.map(([name, build]) => [name, this.examinationOf(build, pool)] as const);
      const checkRules = async (): Promise<void> => {
        rules = await this.rules.check(submission, this.forRules(builds), earlier?.rules, only && onlyRules);
      };
      const examineAll = async (program: ProgramExamination, own: Case[]): Promise<void> => {
        for (const each of own)
          found.set(
            each.id,
            await program.examine(each, this.caseKeys.get(each.id) as string, earlier?.cases[each.id]),
          );
      };
      // Public cases come first, so that nothing a program learns from a hidden one can turn up in a student's report.
      for (const hidden of [false, true]) {
        const phase = cases.filter((each) => each.hidden === hidden);
        const tasks = programs.map(([name, program]) =>
          examineAll(
            program,
            phase.filter((each) => each.program === name),
          ),
        );
        await allDone(hidden ? tasks : [...tasks, checkRules()]);
      }
    } finally {
      await pool.close();
    }
    return {
      formatVersion: 1,
      backEnd: this.runner.backEnd,
      compilers: this.tools.versions,
      cases: Object.fromEntries(cases.map(({ id }) => [id, found.get(id) as CaseEvidence])),
      rules,
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.host.close(), this.runner.close(), this.cache.close()]);
  }

  buildsOf(submission: Submission, pool: SandboxPool): [string, ProgramBuild][] {
    const { assignment } = this.suite;
    const steps = new StepRunner(pool, this.cache, assignment.buildLimits, this.tools.digest);
    return Object.entries(assignment.programs).map(([name, program]) => [
      name,
      new ProgramBuild(assignment, program, submission, steps, this.tools.compilers, this.manner.shortcuts),
    ]);
  }

  private examinationOf(build: ProgramBuild, pool: SandboxPool): ProgramExamination {
    const { expected, modules } = this.suite;
    const judgeFor = (id: string, test: RunTest): CaseJudge => new CaseJudge(test, expected[id], modules, this.host);
    return new ProgramExamination(build, pool, judgeFor, this.manner.locatesCrashes);
  }

  private forRules(builds: [string, ProgramBuild][]): Builds {
    return {
      key: digestOf([this.tools.digest, this.suite.assignment.buildLimits, builds.map(([, { key }]) => key)]),
      versions: this.tools.versions,
      compilations: async () => {
        const found: Compilation[] = [];
        for (const [, build] of builds) found.push(...(await build.compilations()));
        return found;
      },
    };
  }
}

/** Like Promise.all, but lets every task end before it throws, so that none opens a sandbox after the clean-up. */
async function allDone(tasks: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(tasks)) if (outcome.status === 'rejected') throw outcome.reason;
}
