import { AuthorHost } from '../author-code/author-host.ts';
import { CaseJudge } from '../case-kinds/io/case-judge.ts';
import { ProgramExamination } from '../case-kinds/io/examine.ts';
import { StepRunner } from '../languages/build-step.ts';
import { toolchainChoices } from '../languages/build-tree.ts';
import type { Shortcuts } from '../languages/c-cpp/shortcuts.ts';
import { type Compilation, ProgramBuild } from '../languages/program-build.ts';
import type { Tools } from '../languages/tools.ts';
import type { Case, IoTest, Program, TestPlan } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { CaseEvidence, Evidence } from '../model/evidence.ts';
import type { Submission } from '../model/submission.ts';
import { type Builds, RuleChecker } from '../rules/rule-checker.ts';
import type { Cores } from '../sandbox/cores.ts';
import type { Runner } from '../sandbox/runner.ts';
import { SandboxPool } from '../sandbox/sandbox-pool.ts';
import { isRight, isUndecided } from '../score/case-results.ts';
import type { Cache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { list } from '../text/words.ts';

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
  private readonly plan: TestPlan;
  private readonly cache: Cache;
  private readonly cores: Cores;
  private readonly manner: Manner;
  private readonly host = new AuthorHost();
  private readonly caseKeys: Map<string, string>;
  private readonly rules: RuleChecker;

  constructor(plan: TestPlan, runner: Runner, tools: Tools, cache: Cache, cores: Cores, manner: Manner) {
    this.manner = manner;
    this.plan = plan;
    this.runner = runner;
    this.tools = tools;
    this.cache = cache;
    this.cores = cores;
    this.rules = new RuleChecker(plan.assignment);
    const shared = digestOf([buildId(), tools.digest, runner.seesWaits, plan.assignment.buildLimits, plan.modules]);
    this.caseKeys = new Map(
      plan.assignment.cases.map(({ id, test }) => [id, digestOf([shared, test, plan.expected[id] ?? null])]),
    );
  }

  /** `lanes` is how many of this submission's builds and programs may run at once. */
  async examine({ submission, only, onlyRules = [], earlier }: Job, lanes = 1): Promise<Evidence> {
    const cases = this.plan.assignment.cases.filter(({ id }) => only?.includes(id) ?? true);
    const found: Evidence['cases'] = { ...earlier?.cases };
    const notes: string[] = [];
    const pool = new SandboxPool(this.runner, this.cores, lanes);
    const steps = this.stepsIn(pool);
    const casesOf = (name: string, hidden: boolean): Case[] =>
      cases.filter((each) => each.program === name && each.hidden === hidden);
    let rules: Evidence['rules'] = {};
    try {
      const programs: [string, ProgramExamination][] = [];
      for (const [name, program] of Object.entries(this.plan.assignment.programs)) {
        const choices = this.examinationsOf(program, submission, steps, pool);
        const open = casesOf(name, false);
        programs.push([name, await likeliest(choices, open.length > 0 ? open : casesOf(name, true), found, notes)]);
      }
      const builds = programs.map(([, { build }]) => build);
      const checkRules = async (): Promise<void> => {
        rules = await this.rules.check(submission, this.forRules(builds), earlier?.rules, only && onlyRules);
      };
      // Public cases come first, so that nothing a program learns from a hidden one can turn up in a student's report.
      for (const hidden of [false, true]) {
        const tasks = programs.map(async ([name, program]) => {
          Object.assign(found, await program.examine(casesOf(name, hidden), found));
        });
        await allDone(hidden ? tasks : [...tasks, checkRules()]);
      }
    } finally {
      await pool.close();
    }
    return {
      formatVersion: 1,
      backEnd: this.runner.backEnd,
      compilers: this.tools.versions,
      cases: Object.fromEntries(cases.map(({ id }) => [id, found[id] as CaseEvidence])),
      rules,
      ...(notes.length > 0 && { notes: [...new Set(notes)] }),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.host.close(), this.runner.close(), this.cache.close()]);
  }

  buildsOf(submission: Submission, pool: SandboxPool): [string, ProgramBuild][] {
    const steps = this.stepsIn(pool);
    return Object.entries(this.plan.assignment.programs).map(([name, program]) => [
      name,
      (this.examinationsOf(program, submission, steps, pool)[0] as ProgramExamination).build,
    ]);
  }

  private stepsIn(pool: SandboxPool): StepRunner {
    return new StepRunner(pool, this.cache, this.plan.assignment.buildLimits, this.tools.digest);
  }

  /** One for each language that the student may have meant, and at least one. */
  private examinationsOf(
    program: Program,
    submission: Submission,
    steps: StepRunner,
    pool: SandboxPool,
  ): ProgramExamination[] {
    const { assignment, expected, modules } = this.plan;
    const setting = {
      pool,
      judgeFor: (id: string, test: IoTest) => new CaseJudge(test, expected[id], modules, this.host),
      keyOf: (id: string) => this.caseKeys.get(id) as string,
      locatesCrashes: this.manner.locatesCrashes,
    };
    const choices = toolchainChoices(assignment, program, submission);
    return (choices.length > 0 ? choices : [undefined]).map((toolchain) => {
      const buildOf = (each: Program): ProgramBuild =>
        new ProgramBuild(assignment, each, submission, steps, this.tools.compilers, this.manner.shortcuts, toolchain);
      const exposes = toolchain?.kind === 'commands' && Object.keys(program.standIns).length > 0;
      return new ProgramExamination(
        buildOf(program),
        setting,
        exposes ? buildOf({ ...program, standIns: {} }) : undefined,
      );
    });
  }

  private forRules(builds: ProgramBuild[]): Builds {
    return {
      key: digestOf([this.tools.digest, this.plan.assignment.buildLimits, builds.map(({ key }) => key)]),
      versions: this.tools.versions,
      compilations: async () => {
        const found: Compilation[] = [];
        for (const build of builds) found.push(...(await build.compilations()));
        return found;
      },
    };
  }
}

/** Of work in several languages, that which passes most of these cases. Its evidence is added to `found`. */
async function likeliest(
  choices: ProgramExamination[],
  cases: Case[],
  found: Evidence['cases'],
  notes: string[],
): Promise<ProgramExamination> {
  if (choices.length === 1 || cases.length === 0) return choices[0] as ProgramExamination;
  const tried = [];
  for (const choice of choices) {
    const evidence = await choice.examine(cases, found);
    // One that could not be judged might have been the best.
    const merit = Object.values(evidence).filter(({ verdict }) => isRight(verdict) || isUndecided(verdict)).length;
    tried.push({ choice, evidence, merit });
    if (Object.values(evidence).every(({ verdict }) => verdict === 'passed')) break;
  }
  const { choice, evidence } = tried.reduce((best, each) => (each.merit > best.merit ? each : best));
  Object.assign(found, evidence);
  const nameOf = ({ build }: ProgramExamination): string => build.toolchain?.when ?? '';
  notes.push(
    `There is work in more than one language: ${list(choices.map(nameOf))}. ${nameOf(choice)} was graded, since no other passes more cases.`,
  );
  return choice;
}

/** Like Promise.all, but lets every task end before it throws, so that none opens a sandbox after the clean-up. */
async function allDone(tasks: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(tasks)) if (outcome.status === 'rejected') throw outcome.reason;
}
