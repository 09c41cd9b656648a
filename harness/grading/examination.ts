import type { AuthorHost } from '../author-code/author-host.ts';
import type { Batch, CaseOutcome } from '../case-kinds/case-kind.ts';
import { caseKinds, kindOf } from '../case-kinds/case-kinds.ts';
import { StepRunner } from '../languages/build-step.ts';
import type { BuildTree } from '../languages/build-tree.ts';
import { type BuildSetting, type ProgramBuild, programBuilds } from '../languages/program-build.ts';
import type { Tools } from '../languages/tools.ts';
import type { Case, TestPlan } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { type CaseEvidence, type Evidence, isRight, isUndecided, unsettled } from '../model/evidence.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import type { Runner } from '../sandbox/runner.ts';
import { SandboxPool } from '../sandbox/sandbox-pool.ts';
import { draw } from '../text/draw.ts';
import { list } from '../text/words.ts';
import { type Attempt, repairProgram } from './repair-program.ts';
import type { RunSettings } from './settings.ts';

type Found = Evidence['cases'];

/** What all the examinations of one run have in common. */
export interface Shared {
  plan: TestPlan;
  settings: RunSettings;
  runner: Runner;
  tools: Tools;
  host: AuthorHost;
  /** Digest of all that decides a verdict but the case and the work. */
  key: string;
  caseKeys: WeakMap<Case, string>;
  /** Sandboxes for the tools that serve every submission, once there has been more than one. */
  servers(submission: Submission): ((tool: string) => SandboxPool) | undefined;
}

export interface ExamineOptions extends Partial<Pick<Batch, 'expected' | 'locatesCrashes'>> {
  /** Whatever still holds is given back as the same object. */
  earlier?: Found;
}

/** One submission's builds and sandboxes. Grading, hunting and mutants all run their cases through this. */
export class Examination {
  /** By program. */
  readonly builds = new Map<string, ProgramBuild>();
  private readonly choices = new Map<string, ProgramBuild[]>();
  readonly pool: SandboxPool;
  private readonly setting: BuildSetting;

  constructor(
    private readonly shared: Shared,
    submission: Submission,
    private readonly lanes: number,
  ) {
    const { plan, settings, runner, tools } = shared;
    const { assignment } = plan;
    this.pool = new SandboxPool(runner, settings.cores, lanes);
    const steps = new StepRunner(
      this.pool,
      settings.cache,
      assignment.buildLimits,
      tools.digest,
      shared.servers(submission),
    );
    this.setting = { assignment, submission, steps, tools };
    for (const [name, program] of Object.entries(assignment.programs)) {
      const choices = programBuilds(program, this.setting);
      this.choices.set(name, choices);
      this.builds.set(name, choices[0] as ProgramBuild);
    }
  }

  /** By case id, in the order given. */
  async examine(cases: Case[], options: ExamineOptions = {}): Promise<Found> {
    const found: Found = {};
    // Public cases come first, so that nothing a program learns from a hidden one can turn up in a student's report.
    for (const hidden of [false, true]) {
      // A sandbox keeps one template, so programs do not take turns in it.
      await inParallel([...this.builds], this.lanes, async ([name, build]) => {
        const own = cases.filter(({ program }) => program === name);
        const before = own.flatMap(({ id }) => found[id] ?? []);
        Object.assign(
          found,
          await this.examineOn(
            build,
            own.filter((each) => each.hidden === hidden),
            options,
            before,
          ),
        );
      });
    }
    return Object.fromEntries(cases.map(({ id }) => [id, found[id] as CaseEvidence]));
  }

  /** Of work in several languages, it keeps that which passes most public cases. */
  async chooseLanguages(cases: Case[], earlier?: Found): Promise<{ notes: string[]; tried: Found }> {
    const [notes, tried]: [Set<string>, Found] = [new Set(), {}];
    for (const [name, choices] of this.choices) {
      const own = cases.filter(({ program }) => program === name);
      const open = own.some(({ hidden }) => !hidden) ? own.filter(({ hidden }) => !hidden) : own;
      if (choices.length === 1 || open.length === 0) continue;
      let best = { merit: -1, found: {}, when: '' };
      for (const build of choices) {
        const found = await this.examineOn(build, open, { earlier }, []);
        // One that could not be judged might have been the best.
        const merit = Object.values(found).filter(({ verdict }) => isRight(verdict) || isUndecided(verdict)).length;
        if (merit <= best.merit) continue;
        best = { merit, found, when: build.toolchain?.when ?? '' };
        this.builds.set(name, build);
        if (merit === open.length) break;
      }
      Object.assign(tried, best.found);
      const all = list(choices.map(({ toolchain }) => toolchain?.when ?? ''));
      notes.add(
        `There is work in more than one language: ${all}. ${best.when} was graded, since no other passes more cases.`,
      );
    }
    return { notes: [...notes], tried };
  }

  /** Makes the assignment's repairs to these programs, and gives those that changed. `chosen` has their languages. */
  async repair(programs: string[], chosen = this.builds): Promise<Map<string, Attempt>> {
    const { assignment, submission } = this.setting;
    const attempts = new Map<string, Attempt>();
    for (const [name, program] of Object.entries(assignment.repairs ? assignment.programs : {})) {
      const buildWith = (repaired: BuildTree): ProgramBuild =>
        programBuilds(program, { ...this.setting, repaired }).find(
          ({ toolchain }) => toolchain === chosen.get(name)?.toolchain,
        ) as ProgramBuild;
      const attempt = programs.includes(name)
        ? await repairProgram(assignment, name, submission, buildWith)
        : undefined;
      if (attempt?.mends.length) attempts.set(name, attempt);
      this.builds.set(name, attempt?.build ?? buildWith({}));
    }
    return attempts;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async examineOn(
    build: ProgramBuild,
    all: Case[],
    options: ExamineOptions,
    before: CaseEvidence[],
  ): Promise<Found> {
    const { plan, settings, host, key: runKey, caseKeys } = this.shared;
    const { earlier = {}, expected = plan.expected, locatesCrashes = settings.locatesCrashes } = options;
    const evidence: Batch['evidence'] = async (each, inputs, find) => {
      if (!caseKeys.has(each))
        caseKeys.set(each, digestOf([runKey, each.test, each.hidden, expected[each.id] ?? null]));
      const [key, known] = [digestOf([caseKeys.get(each), inputs]), earlier[each.id]];
      return known?.key === key ? known : { key, ...(await find().catch(ungraded)) };
    };
    const batch = {
      build,
      pool: this.pool,
      host,
      expected,
      modules: plan.modules,
      messages: plan.messages,
      before,
      locatesCrashes,
      evidence,
    };
    const found: Found = {};
    for (const kind of caseKinds) {
      const cases = all.filter(({ test }) => kindOf(test) === kind);
      if (cases.length > 0)
        Object.assign(found, await kind.examine({ ...batch, cases, earlier: ({ id }) => earlier[id] }));
    }
    return found;
  }
}

/** A fault of ours is neither a pass nor a zero. A faulty assignment stops the run instead. */
function ungraded(error: unknown): CaseOutcome {
  if (error instanceof DiagnosticError) throw error;
  const summary = draw(`The grader could not judge this case. ${messageOf(error).replace(/\s+/g, ' ')}`, 500);
  return { key: unsettled, verdict: 'ungraded', explanation: { summary, cause: summary } };
}
