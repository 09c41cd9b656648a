import { posix } from 'node:path';
import type { FailedBuild } from '../../languages/built.ts';
import type { ProgramBuild } from '../../languages/program-build.ts';
import type { Case, IoTest } from '../../model/assignment.ts';
import { DiagnosticError, messageOf } from '../../model/diagnostic.ts';
import { digestOf } from '../../model/digest.ts';
import type { CaseEvidence } from '../../model/evidence.ts';
import { unsettled } from '../../model/evidence.ts';
import type { Explanation } from '../../model/explanation.ts';
import { shorteningRule } from '../../model/limits.ts';
import type { Transcript } from '../../model/transcript.ts';
import type { SandboxPool } from '../../sandbox/sandbox-pool.ts';
import { isRight } from '../../score/case-results.ts';
import { draw } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import type { CaseJudge } from './case-judge.ts';
import { runCase } from './run-case.ts';
import { locateCrash, requireCleanRun } from './sanitizers.ts';
import { splitForTrial, withShortenedLimits } from './shortened-limits.ts';
import { sealed, staffSourceIn, withoutQuotedSource } from './staff-source.ts';

/** With a key only where that is `unsettled`. */
type Finding = Omit<CaseEvidence, 'key'> & { key?: string };

export interface Setting {
  pool: SandboxPool;
  judgeFor(id: string, test: IoTest): CaseJudge;
  /** A digest of the case's side of things. */
  keyOf(id: string): string;
  locatesCrashes: boolean;
}

/** How many cases get their whole time limit before a program is taken to loop everywhere; fewer the second time. */
const trialSizes = { first: 5, again: 2 };

/** Installing it would mend this, on a machine whose libraries may not be in any key of ours. */
const lacksLibrary =
  /ModuleNotFoundError|ImportError|NoClassDefFoundError|Cannot find (module|package)|package \S+ does not exist/;

/** Takes one program of one submission through its cases. No verdict depends on their order. */
export class ProgramExamination {
  readonly build: ProgramBuild;
  private readonly setting: Setting;
  /** The same with no stand-in, where a program could read those. */
  private readonly ownBuild: ProgramBuild | undefined;
  private hasLooped = false;
  private hasCrashed = false;
  /** The cause of the crash that was located. */
  private firstCrash: string | undefined;

  constructor(build: ProgramBuild, setting: Setting, ownBuild?: ProgramBuild) {
    this.build = build;
    this.setting = setting;
    this.ownBuild = ownBuild;
  }

  /** By case id. What still holds in `earlier` is given back as the same object. */
  async examine(cases: Case[], earlier: Record<string, CaseEvidence> = {}): Promise<Record<string, CaseEvidence>> {
    const found = await this.tryForLoop(cases, earlier);
    for (const each of cases) {
      const evidence = found[each.id] ?? (await this.examineOne(each, false, earlier));
      found[each.id] = evidence.verdict === 'crashed' ? await this.withPlace(each, evidence, earlier) : evidence;
    }
    return found;
  }

  /** A program that loops everywhere must not cost cases x limit. Gives the evidence that this leaves standing. */
  private async tryForLoop(
    cases: Case[],
    earlier: Record<string, CaseEvidence>,
  ): Promise<Record<string, CaseEvidence>> {
    const { trial, rest } = splitForTrial(cases, this.hasLooped ? trialSizes.again : trialSizes.first);
    const found: Record<string, CaseEvidence> = {};
    if (rest.length === 0) return found;
    for (const each of trial) {
      const evidence = await this.examineOne(each, false, earlier);
      found[each.id] = evidence;
      if (evidence.verdict !== 'time-limit') return found;
    }
    const shortened: Record<string, CaseEvidence> = {};
    for (const each of rest) {
      const whole = earlier[each.id];
      // What ran out of the whole limit would run out of a quarter.
      const isKnown = whole?.key === this.keyOf(each, false) && whole.verdict === 'time-limit';
      const evidence = isKnown ? whole : await this.examineOne(each, true, earlier);
      if (evidence.verdict !== 'time-limit') return found;
      shortened[each.id] = evidence;
    }
    this.hasLooped = true;
    return { ...found, ...shortened };
  }

  private keyOf({ id, test, hidden }: Case, shortened: boolean): string {
    const built = test.kind === 'run' ? [this.build.key, this.ownBuild?.key] : this.build.probeKey(test);
    return digestOf([this.setting.keyOf(id), built, shortened, hidden]);
  }

  private async examineOne(
    each: Case,
    shortened: boolean,
    earlier: Record<string, CaseEvidence>,
  ): Promise<CaseEvidence> {
    const { id, test } = each;
    const key = this.keyOf(each, shortened);
    if (earlier[id]?.key === key) return earlier[id];
    const finding =
      test.kind === 'compile'
        ? this.build.probe(test).then((failed): Finding => (failed ? unbuilt(failed) : { verdict: 'passed' }))
        : this.run(id, test, shortened);
    return { key, ...(await finding.catch(ungraded)) };
  }

  /** Only the first crash is located. Like ones are taken for the same mistake, but not for that in another file. */
  private async withPlace(
    { id, test }: Case,
    crash: CaseEvidence,
    earlier: Record<string, CaseEvidence>,
  ): Promise<CaseEvidence> {
    const { pool, locatesCrashes } = this.setting;
    const locates = !this.hasCrashed && locatesCrashes && this.build.canSanitize && !crash.located;
    this.hasCrashed = true;
    if (crash === earlier[id] && !locates) {
      if (crash.located) this.firstCrash ??= crash.explanation?.cause;
      return crash;
    }
    if (!crash.explanation || test.kind !== 'run') return crash;
    const explanation = locates ? await locateCrash(pool, this.build, test, crash.explanation) : crash.explanation;
    const located = locates || crash.located;
    const stem = `${explanation.cause} in `;
    const own = located && explanation.place && stem + posix.basename(explanation.place.file);
    const cause = own || (this.firstCrash?.startsWith(stem) && this.firstCrash) || explanation.cause;
    if (located) this.firstCrash ??= cause;
    return { ...crash, explanation: { ...explanation, cause }, located };
  }

  private async run(id: string, fullTest: IoTest, shortened: boolean): Promise<Finding> {
    const test = shortened ? withShortenedLimits(fullTest) : fullTest;
    const { transcript, ...finding } = await this.runOn(this.build, id, test);
    const { verdict, explanation, usage } = finding;
    if (isRight(verdict) && test.sanitize && this.build.canSanitize) {
      const sanitized = await requireCleanRun(this.setting.pool, this.build, fullTest);
      if (sanitized.verdict !== 'passed') return { ...sanitized, usage, located: true };
    }
    if (!explanation) return finding;
    const forStudent = await this.forStudent(explanation, id, test, transcript);
    const isCutShort = verdict === 'time-limit' && shortened;
    const wasKilled = transcript?.ending.kind === 'crashed' && transcript.ending.signal === 'SIGKILL';
    return {
      ...finding,
      explanation: {
        ...explanation,
        ...(isCutShort && { notes: [...(explanation.notes ?? []), shorteningRule] }),
        ...(forStudent !== explanation && { forStudent }),
      },
      ...(isCutShort && { shortened }),
      ...((wasKilled || lacksLibrary.test(explanation.summary)) && { key: unsettled }),
    };
  }

  private async runOn(build: ProgramBuild, id: string, test: IoTest): Promise<Finding & { transcript?: Transcript }> {
    const program = await build.plain();
    if (program.kind === 'failed') return unbuilt(program);
    return runCase(this.setting.pool, program, test, this.setting.judgeFor(id, test));
  }

  /** An author's commands run beside staff's files, so what they print may hold those. */
  private async forStudent(explanation: Explanation, id: string, test: IoTest, run?: Transcript): Promise<Explanation> {
    if (this.build.toolchain?.kind !== 'commands') return explanation;
    let shown = explanation;
    if (this.ownBuild) {
      // However it was disguised, a stand-in cannot be in what a program prints without it.
      const own = (await this.runOn(this.ownBuild, id, test)).explanation;
      const files = list(Object.keys(this.build.tree).filter((path) => this.build.tree[path]?.owner === 'stand-in'));
      const why = `it ran beside staff's ${files}. Once yours does the same, you will see all of it.`;
      if (own?.summary !== explanation.summary) return sealed(explanation, why);
      shown = own;
    }
    const expected = this.setting.judgeFor(id, test).expected;
    const known = [
      test.input,
      ...test.args,
      ...Object.values({ ...test.files, ...expected?.files }),
      expected?.stdout ?? '',
      expected?.stderr ?? '',
    ];
    const holdsSource = staffSourceIn(this.build.tree, known);
    const compared = run ? [run.stdout, ...Object.values(run.files), test.compare.stderr ? run.stderr : ''] : [];
    if ([shown.summary, ...compared].some(holdsSource)) return sealed(explanation, "it holds staff's code.");
    return withoutQuotedSource(shown, holdsSource);
  }
}

function unbuilt({ explanation, mayYetBuild }: FailedBuild): Finding {
  return { verdict: 'build-failed', explanation, ...(mayYetBuild && { key: unsettled }) };
}

/** A fault of ours is neither a pass nor a zero. A faulty assignment stops the run instead. */
function ungraded(error: unknown): Finding {
  if (error instanceof DiagnosticError) throw error;
  const summary = draw(`The grader could not judge this case. ${messageOf(error).replace(/\s+/g, ' ')}`, 500);
  return { key: unsettled, verdict: 'ungraded', explanation: { summary, cause: summary } };
}
