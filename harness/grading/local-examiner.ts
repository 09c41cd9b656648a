import pLimit, { type LimitFunction } from 'p-limit';
import { AuthorHost } from '../author-code/author-host.ts';
import { findTools, type Tools } from '../languages/tools.ts';
import type { Case, TestPlan } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { BackEnd, Evidence } from '../model/evidence.ts';
import type { Submission } from '../model/submission.ts';
import { RuleChecker } from '../rules/rule-checker.ts';
import { ruleKindOf } from '../rules/rules.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import type { Runner } from '../sandbox/runner.ts';
import { SandboxPool } from '../sandbox/sandbox-pool.ts';
import { noCache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { chooseRunner, type Isolation } from './choose-runner.ts';
import { Examination, type Shared } from './examination.ts';
import { type Examiner, type Job, submissionsInFlight } from './examiner.ts';
import { inspected, unsetNotes, warningsOf } from './inspection.ts';
import { asRulesRead, chargedMends, type Found, repairedEvidence } from './repaired-evidence.ts';
import type { RunSettings } from './settings.ts';

export interface Confinement {
  isolation: Isolation;
  /** The folders that programs must not read. */
  secret: string[];
  /** Evidence is to hold on other machines that are set up alike. */
  isPortable?: boolean;
}

/** Examines on this machine. It closes itself when the run is interrupted. */
export class LocalExaminer implements Examiner {
  readonly backEnd: BackEnd;
  readonly versions: Record<string, string>;
  readonly key: string;
  readonly limit: LimitFunction;
  readonly shared: Shared;
  private readonly rules: RuleChecker;
  /** Digest of the cases that a rule runs again. */
  private readonly rerunKey: string;
  private readonly stop = (): void => void this.close().catch(() => {});

  /** It probes the back end and the tools first. */
  static async open(
    plan: TestPlan,
    settings: RunSettings,
    { isolation, secret, isPortable }: Confinement,
  ): Promise<LocalExaminer> {
    const { assignment } = plan;
    const { course, cache, cacheDir, compiler } = settings;
    const { open, ...site } = await findTools(assignment, {
      assignment,
      course,
      asAnotherUser: settings.runner === 'container',
      compiler,
      cache,
      cacheDir: cache === noCache ? undefined : cacheDir,
    });
    const runner = await chooseRunner(settings, isolation, {
      cacheDir,
      shortcuts: cache !== noCache,
      secret: [...secret, cacheDir],
      ...site,
    });
    try {
      const tools = await open(runner);
      return new LocalExaminer(plan, settings, runner, isPortable ? { ...tools, digest: tools.portableDigest } : tools);
    } catch (error) {
      await runner.close();
      throw error;
    }
  }

  private constructor(plan: TestPlan, settings: RunSettings, runner: Runner, tools: Tools) {
    const key = digestOf([
      buildId(),
      tools.digest,
      runner.seesWaits,
      plan.assignment.buildLimits,
      plan.modules,
      plan.messages,
    ]);
    const canServe = runner.seesWaits && settings.cache !== noCache;
    const pools = new Map<string, SandboxPool>();
    const poolOf = (tool: string): SandboxPool => {
      // One keeps up with several cores.
      const pool = pools.get(tool) ?? new SandboxPool(runner, settings.cores, Math.ceil(settings.cores.count / 8));
      pools.set(tool, pool);
      return pool;
    };
    let first: Submission | undefined;
    const servers: Shared['servers'] = (submission) => {
      first ??= submission;
      return canServe && submission !== first ? poolOf : undefined;
    };
    this.shared = { plan, settings, runner, tools, key, host: new AuthorHost(), caseKeys: new WeakMap(), servers };
    this.backEnd = runner.backEnd;
    this.versions = tools.versions;
    this.key = digestOf([key, settings.locatesCrashes]);
    this.limit = pLimit(submissionsInFlight(plan.assignment, settings.cores.count));
    this.rules = new RuleChecker(plan.assignment);
    const { rules, cases } = plan.assignment;
    const rerun = rules.some(({ check }) => ruleKindOf(check).runsCases) ? cases.filter(({ hidden }) => !hidden) : [];
    this.rerunKey = digestOf(
      rerun.map(({ id, program, test }) => [id, program, test, plan.expected[id]?.ending ?? null]),
    );
    settings.signal?.addEventListener('abort', this.stop);
  }

  /** For running cases one by one. The caller closes it. */
  begin(submission: Submission, lanes = 1): Examination {
    return new Examination(this.shared, submission, lanes);
  }

  async examine(job: Job, lanes = 1): Promise<Evidence> {
    const { submission, only } = job;
    const { assignment } = this.shared.plan;
    const cases = assignment.cases.filter(({ id }) => only?.includes(id) ?? true);
    const earlier = job.earlier?.unrepaired ?? job.earlier;
    const examination = this.begin(submission, lanes);

    try {
      const { notes, tried } = await examination.chooseLanguages(cases, earlier?.cases);
      const advised = [...examination.builds].flatMap(([name, build]) =>
        job.advises && cases.some(({ program }) => program === name) ? build : [],
      );
      // Warnings need a compile of their own, which goes on beside the build.
      const warned = warningsOf(advised);
      const known = { ...earlier, cases: { ...earlier?.cases, ...tried } };
      const found = await this.gather(examination, cases, job, known).finally(() => warned);
      const open = cases.flatMap(({ id, hidden }) => (hidden ? [] : (found.cases[id] ?? [])));
      notes.push(...new Set(open.flatMap(({ note }) => note ?? [])));
      notes.push(...unsetNotes(await warned, open, found.rules));
      return {
        formatVersion: 1,
        backEnd: this.backEnd,
        compilers: this.versions,
        ...(assignment.repairs ? await this.withRepairs(found, examination, job, lanes) : found),
        ...(notes.length > 0 && { notes }),
      };
    } finally {
      await examination.close();
    }
  }

  private async gather(
    examination: Examination,
    cases: Case[],
    { submission, only, onlyRules = [] }: Job,
    earlier?: Partial<Found>,
  ): Promise<Found> {
    const { plan, tools, runner, settings } = this.shared;
    const rulesPool = new SandboxPool(runner, settings.cores, 1);
    const builds = [...examination.builds.values()];
    const forRules = {
      key: digestOf([tools.digest, plan.assignment.buildLimits, builds.map(({ key }) => key), this.rerunKey]),
      inspected: () => inspected(examination.builds, plan, rulesPool),
      versions: tools.versions,
      compilations: async () =>
        (await inParallel(builds, 1, async (each) => (await each.compilations?.()) ?? [])).flat(),
    };
    const tasks = [
      examination.examine(cases, { earlier: earlier?.cases }),
      this.rules.check(submission, forRules, earlier?.rules, only && onlyRules),
    ] as const;
    // Neither may open a sandbox after the clean-up.
    await Promise.allSettled(tasks);
    await rulesPool.close();
    const [found, rules] = await Promise.all(tasks);
    return { cases: found, rules };
  }

  /** Work that builds as it is pays nothing for this. */
  private async withRepairs(found: Found, first: Examination, job: Job, lanes: number): Promise<Found> {
    const { assignment } = this.shared.plan;
    const cases = assignment.cases.filter(({ id }) => id in found.cases);
    const unbuilt = cases.filter(({ id }) => found.cases[id]?.verdict === 'build-failed').map(({ program }) => program);
    if (unbuilt.length === 0) return found;
    // The first sandboxes have seen hidden cases.
    const examination = this.begin(job.submission, lanes);
    try {
      const attempts = await examination.repair(unbuilt, first.builds);
      if (attempts.size === 0) return found;
      const submission = asRulesRead(assignment, job.submission, chargedMends(attempts));
      const again = cases.filter(({ program }) => attempts.has(program));
      const mended = await this.gather(examination, again, { ...job, submission }, job.earlier);
      return repairedEvidence(assignment, attempts, found, mended);
    } finally {
      await examination.close();
    }
  }

  notes(): string[] {
    return this.shared.tools.notes;
  }

  async close(): Promise<void> {
    const { host, runner, settings } = this.shared;
    settings.signal?.removeEventListener('abort', this.stop);
    await Promise.all([host.close(), runner.close(), settings.cache.close()]);
  }
}
