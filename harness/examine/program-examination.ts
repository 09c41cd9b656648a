import { posix } from 'node:path';
import type { ProgramBuild } from '../build/program-build.ts';
import { draw } from '../compare/draw.ts';
import type { Case, RunTest } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { CaseEvidence } from '../model/evidence.ts';
import { shorteningRule } from '../model/limits.ts';
import type { SandboxPool } from '../run/sandbox-pool.ts';
import { isRight } from '../score/case-results.ts';
import type { CaseJudge } from './case-judge.ts';
import { runCase } from './run-case.ts';
import { locateCrash, requireCleanRun } from './sanitizers.ts';
import { TimeoutStreak, withShortenedLimits } from './shortened-limits.ts';

type Finding = Omit<CaseEvidence, 'key'>;

/** Takes one program of one submission through its cases, in order. */
export class ProgramExamination {
  private readonly build: ProgramBuild;
  private readonly pool: SandboxPool;
  private readonly judgeFor: (id: string, test: RunTest) => CaseJudge;
  private readonly timeouts = new TimeoutStreak();
  /** The cause of the crash that was located. */
  private firstCrash: string | undefined;
  /** Until its first crash. */
  private locatesCrash: boolean;

  constructor(
    build: ProgramBuild,
    pool: SandboxPool,
    judgeFor: (id: string, test: RunTest) => CaseJudge,
    locatesCrashes: boolean,
  ) {
    this.locatesCrash = locatesCrashes;
    this.build = build;
    this.pool = pool;
    this.judgeFor = judgeFor;
  }

  /** `caseKey` is a digest of the case's side of things; `earlier` is reused when nothing has changed. */
  async examine({ id, test, hidden }: Case, caseKey: string, earlier: CaseEvidence | undefined): Promise<CaseEvidence> {
    const shortened = test.kind === 'run' && this.timeouts.shortens(test);
    const key = digestOf([
      caseKey,
      test.kind === 'run' ? this.build.key : this.build.probeKey(test),
      shortened,
      hidden,
    ]);
    let evidence = earlier;
    const lacksPlace =
      evidence?.verdict === 'crashed' && this.locatesCrash && this.build.canSanitize && !evidence.located;
    if (evidence?.key !== key || evidence.verdict === 'ungraded' || lacksPlace) {
      const finding = test.kind === 'compile' ? this.build.probe(test) : this.run(id, test, shortened);
      evidence = { key, ...this.withCrashFile(await finding.catch(ungraded)) };
    }
    if (evidence.located) this.firstCrash ??= evidence.explanation?.cause;
    if (test.kind === 'run') this.timeouts.note(evidence.verdict);
    this.locatesCrash &&= evidence.verdict !== 'crashed';
    return evidence;
  }

  /** Like crashes in one program are taken for one mistake, but not for that of a crash in another file. */
  private withCrashFile(finding: Finding): Finding {
    const { verdict, explanation, located } = finding;
    if (verdict !== 'crashed' || !explanation) return finding;
    const stem = `${explanation.cause} in `;
    const own = located && explanation.place && stem + posix.basename(explanation.place.file);
    const cause = own || (this.firstCrash?.startsWith(stem) && this.firstCrash) || explanation.cause;
    return { ...finding, explanation: { ...explanation, cause } };
  }

  private async run(id: string, fullTest: RunTest, shortened: boolean): Promise<Finding> {
    const program = await this.build.plain();
    if (program.kind === 'failed') return { verdict: 'build-failed', explanation: program.explanation };
    const test = shortened ? withShortenedLimits(fullTest) : fullTest;
    const { verdict, explanation, usage } = await runCase(this.pool, program, test, this.judgeFor(id, test));

    if (verdict === 'time-limit' && shortened && explanation) {
      const notes = [...(explanation.notes ?? []), shorteningRule];
      return { verdict, explanation: { ...explanation, notes }, usage, shortened };
    }
    if (verdict === 'crashed' && explanation && this.locatesCrash && this.build.canSanitize) {
      return {
        verdict,
        explanation: await locateCrash(this.pool, this.build, fullTest, explanation),
        usage,
        located: true,
      };
    }
    if (isRight(verdict) && test.sanitize && this.build.canSanitize) {
      const sanitized = await requireCleanRun(this.pool, this.build, fullTest);
      if (sanitized.verdict !== 'passed') return { ...sanitized, usage, located: true };
    }
    return { verdict, explanation, usage };
  }
}

/** A fault of ours is neither a pass nor a zero. A faulty assignment stops the run instead. */
function ungraded(error: unknown): Finding {
  if (error instanceof DiagnosticError) throw error;
  const summary = draw(`The grader could not judge this case. ${messageOf(error).replace(/\s+/g, ' ')}`, 500);
  return { verdict: 'ungraded', explanation: { summary, cause: summary } };
}
