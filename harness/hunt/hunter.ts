import { CaseJudge } from '../case-kinds/io/case-judge.ts';
import { type Confinement, LocalExaminer } from '../grading/local-examiner.ts';
import type { RunSettings } from '../grading/settings.ts';
import type { Assignment, Case, Generator, TestPlan } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { Judgement } from '../model/evidence.ts';
import type { Explanation } from '../model/explanation.ts';
import type { Find, HuntOutcome } from '../model/hunt.ts';
import type { Submission } from '../model/submission.ts';
import { invalid, Oracle, type Question } from '../record/oracle.ts';
import type { Source } from '../record/source.ts';
import { draw } from '../text/draw.ts';
import { compileJudges } from '../transcripts/load-plan.ts';
import { suggest } from '../yaml/suggest.ts';
import { isMistake } from './criteria.ts';
import { type Budget, search, type Witness } from './search.ts';
import { shrink } from './shrink.ts';
import { Target } from './target.ts';

export interface Aim extends Budget {
  seed: number;
  /** Use only the generators that feed these programs, or have these names. */
  programs?: string[];
  generators?: string[];
  /** Looks first for a mistake that no case shows. */
  passesCharged?: boolean;
  onProgress?(tried: number): void;
}

/**
 * Hunts in any number of submissions, at once or in turn. What the generators make from a seed, and what the reference
 * says to it, is worked out for the first and kept for the rest.
 */
export class Hunter {
  readonly jobs: number;
  readonly #stop = (): void => void this.close().catch(() => {});

  static async open(course: string, plan: TestPlan, settings: RunSettings, confinement: Confinement): Promise<Hunter> {
    const { assignment } = plan;
    const { modules, diagnostics } = await compileJudges(
      course,
      assignment,
      Object.values(chooseGenerators(assignment, {})),
    );
    if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
    const examiner = await LocalExaminer.open({ ...plan, modules }, settings, confinement);
    return new Hunter(examiner, new Oracle(course, assignment, settings.cacheDir));
  }

  private constructor(
    readonly examiner: LocalExaminer,
    private readonly oracle: Oracle,
  ) {
    const { cores, signal } = examiner.shared.settings;
    this.jobs = cores.count;
    signal?.addEventListener('abort', this.#stop);
  }

  /** `lanes` is how many of this submission's builds and runs may go on at once. An author's mistake is thrown. */
  async hunt(submission: Submission, aim: Aim, lanes = 1): Promise<HuntOutcome> {
    const { assignment } = this.examiner.shared.plan;
    const chosen = chooseGenerators(assignment, aim);
    const all = await Promise.all(Object.keys(chosen).map((name) => this.oracle.source(name, ['hunt', aim.seed])));
    const target = new Target(this.examiner.begin(submission, lanes));
    const figures = { seed: aim.seed, tried: 0, undecided: 0, unbuilt: [] as HuntOutcome['unbuilt'] };
    try {
      figures.unbuilt = await target.build([...new Set(all.map(({ generator }) => generator.program))]);
      const unbuilt = figures.unbuilt.flatMap(({ programs }) => programs);
      const sources = all.filter(({ generator }) => !unbuilt.includes(generator.program));
      const isHunted = ({ program }: Case): boolean => sources.some(({ generator }) => generator.program === program);
      if (aim.passesCharged) await target.noteCharged(assignment.cases.filter(isHunted));
      const { first, ...searched } = await search(target, this.oracle, {
        sources,
        budget: aim,
        width: lanes + 1,
        isMistake: ({ generator }, judgement) => isMistake(assignment, generator, judgement),
        isCharged: (judgement) => target.isCharged(judgement),
        onProgress: aim.onProgress,
      });
      const find = first && (await this.#findFrom(first, target));
      return find ? { found: true, ...find, ...figures, ...searched } : { found: false, ...figures, ...searched };
    } catch (error) {
      if (error instanceof DiagnosticError) throw error;
      return { found: false, ...figures, stoppedBy: 'fault', fault: draw(messageOf(error).replace(/\s+/g, ' '), 500) };
    } finally {
      await target.close();
      // What was cut short by an interruption shows nothing.
      this.examiner.shared.settings.signal?.throwIfAborted();
    }
  }

  /** What another submission makes of a find's input. */
  async replay(submission: Submission, { generator, program, input, args, files }: Find): Promise<Judgement> {
    const target = new Target(this.examiner.begin(submission));
    try {
      const [unbuilt] = await target.build([program]);
      if (unbuilt) return { verdict: 'build-failed', explanation: unbuilt.explanation };
      const question = await this.oracle.ask(await this.oracle.source(generator, null), { input, args, files });
      return await target.try(program, question);
    } finally {
      await target.close();
    }
  }

  async close(): Promise<void> {
    this.examiner.shared.settings.signal?.removeEventListener('abort', this.#stop);
    await Promise.all([this.oracle.close(), this.examiner.close()]);
  }

  async #findFrom(first: Witness & { source: Source; inputNumber: number }, target: Target): Promise<Find> {
    const { source, inputNumber } = first;
    const { program, unit, hint } = source.generator;
    await this.#confirmFair(source, first.question);
    const { draft, question, trial } = await shrink(first, source, this.oracle, target);
    await this.#confirmFair(source, question);
    const { input, args, files } = question.test;
    let explanation = trial.explanation as Explanation;
    if (trial.verdict === 'crashed' && !explanation.place && this.examiner.shared.settings.locatesCrashes) {
      const again = await target.try(program, question, { locatesCrashes: true });
      // Others' crashes, which are not located, are grouped with this one by its cause.
      if (again.verdict === 'crashed')
        explanation = { ...(again.explanation as Explanation), cause: explanation.cause };
    }
    const steps = draft.pick.kept && { count: draft.pick.kept.length, from: first.draft.pick.kept?.length ?? 0, unit };
    const { verdict } = trial;
    return {
      input,
      args,
      files,
      generator: source.name,
      program,
      inputNumber,
      steps,
      verdict,
      explanation,
      hint,
      ...(target.isCharged(trial) && { isCharged: true }),
    };
  }

  /** A question that the reference itself would fail says nothing about a student. */
  async #confirmFair(source: Source, question: Question): Promise<void> {
    await this.oracle.confirmRepeatable(source, question);
    const { test, expected } = question;
    if (!expected) return;
    const { plan, host } = this.examiner.shared;
    const judge = new CaseJudge(test, expected, plan.modules, host);
    const own = [await judge.compare(expected), ...(test.runs.most === 1 ? [await judge.check([expected])] : [])];
    const failure = own.find(({ verdict }) => verdict !== 'passed' && verdict !== 'unsure');
    if (!failure) return;
    const problem = `The reference's own run does not pass. ${failure.explanation?.summary}`;
    throw invalid(source, test, problem, 'Mend the view or the checker, or keep the generator from such input.');
  }
}

/** By name, in the order written. */
export function chooseGenerators(
  { name, generators = {}, withheld, programs }: Assignment,
  aim: Pick<Aim, 'programs' | 'generators'>,
): Record<string, Generator> {
  const all = Object.entries(generators);
  if (all.length === 0) {
    const lack = Object.values(programs).some(({ reference }) => reference) ? 'a generator of inputs' : 'the reference';
    throw new DiagnosticError(
      withheld
        ? {
            message: `Hunting needs ${lack}, which your course's staff have not put in this folder.`,
            fix: 'Use `check`, which runs the public cases.',
          }
        : {
            message: `The assignment ${name} has no generator of inputs to hunt with.`,
            fix: 'Add one under "generators" in assignment.yaml. docs/hunting.md shows how.',
          },
    );
  }
  const fed = new Set(all.map(([, { program }]) => program));
  const unknown = [
    ...(aim.generators ?? [])
      .filter((each) => !Object.hasOwn(generators, each))
      .map((each) => ({ message: `There is no generator ${each}.`, fix: suggest(each, Object.keys(generators)) })),
    ...(aim.programs ?? [])
      .filter((each) => !fed.has(each))
      .map((each) => ({ message: `No generator feeds a program called ${each}.`, fix: suggest(each, fed) })),
  ];
  if (unknown.length > 0) throw new DiagnosticError(unknown);
  if (!aim.generators?.length && !aim.programs?.length) return generators;
  return Object.fromEntries(
    all.filter(([each, { program }]) => aim.generators?.includes(each) || aim.programs?.includes(program)),
  );
}
