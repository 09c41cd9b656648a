import { AuthorHost } from '../author-code/author-host.ts';
import { CaseJudge } from '../case-kinds/io/case-judge.ts';
import type { Isolation } from '../grading/choose-runner.ts';
import type { Examiner } from '../grading/examiner.ts';
import { coresFor, openCache, openExaminer } from '../grading/open-examiner.ts';
import type { RunOptions } from '../grading/options.ts';
import type { Assignment, Generator, TestPlan } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { Judgement } from '../model/evidence.ts';
import type { Explanation } from '../model/explanation.ts';
import type { Find, HuntOutcome } from '../model/hunt.ts';
import type { Submission } from '../model/submission.ts';
import type { Cores } from '../sandbox/cores.ts';
import { SandboxPool } from '../sandbox/sandbox-pool.ts';
import { draw } from '../text/draw.ts';
import { CommandReferences } from '../transcripts/command-reference.ts';
import { compileJudges } from '../transcripts/load-plan.ts';
import { suggest } from '../yaml/suggest.ts';
import { isMistake } from './criteria.ts';
import { invalid, Oracle, type Question } from './oracle.ts';
import { Quarry } from './quarry.ts';
import { type Budget, search, type Witness } from './search.ts';
import { shrink } from './shrink.ts';
import type { Source } from './source.ts';

export interface Aim extends Budget {
  seed: number;
  /** Use only the generators that feed these programs, or have these names. */
  programs?: string[];
  generators?: string[];
  onProgress?(tried: number): void;
}

/**
 * Hunts in any number of submissions, at once or in turn. What the generators make from a seed, and what the reference
 * says to it, is worked out for the first and kept for the rest.
 */
export class Hunter {
  readonly examiner: Examiner;
  readonly jobs: number;
  readonly #plan: TestPlan;
  readonly #cores: Cores;
  readonly #options: RunOptions;
  readonly #commands: CommandReferences;
  readonly #oracle: Oracle;
  /** Views have a process of their own, so that they and the reference can run at the same time. */
  readonly #judges = new AuthorHost();
  readonly #stop = (): void => void this.close().catch(() => {});

  /** `secret` lists the folders, besides the course, that programs must not read. */
  static async open(course: string, plan: TestPlan, options: RunOptions, isolation: Isolation, secret: string[] = []) {
    const { assignment } = plan;
    const generators = Object.values(chooseGenerators(assignment, {}));
    const { modules, diagnostics } = await compileJudges(course, assignment, generators);
    if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
    const cores = coresFor(options);
    const premises = { isolation, secret: [course, ...secret], cache: await openCache(options), cores };
    return new Hunter(course, { ...plan, modules }, await openExaminer(plan, options, premises), cores, options);
  }

  private constructor(course: string, plan: TestPlan, examiner: Examiner, cores: Cores, options: RunOptions) {
    this.examiner = examiner;
    this.jobs = cores.count;
    this.#plan = plan;
    this.#cores = cores;
    this.#options = options;
    this.#commands = new CommandReferences(plan.assignment, options);
    this.#oracle = new Oracle(course, plan.assignment, (program, test) => this.#commands.run(program, test));
    options.signal?.addEventListener('abort', this.#stop);
  }

  /** `lanes` is how many of this submission's builds and runs may go on at once. An author's mistake is thrown. */
  async hunt(submission: Submission, aim: Aim, lanes = 1): Promise<HuntOutcome> {
    const { assignment } = this.#plan;
    const chosen = chooseGenerators(assignment, aim);
    const all = await Promise.all(Object.keys(chosen).map((name) => this.#oracle.source(name, ['hunt', aim.seed])));
    const quarry = this.#quarryOf(submission, lanes);
    const figures = { seed: aim.seed, tried: 0, undecided: 0, unbuilt: [] as HuntOutcome['unbuilt'] };
    try {
      figures.unbuilt = await quarry.build([...new Set(all.map(({ generator }) => generator.program))]);
      const unbuilt = figures.unbuilt.flatMap(({ programs }) => programs);
      const { first, ...searched } = await search(quarry, this.#oracle, {
        sources: all.filter(({ generator }) => !unbuilt.includes(generator.program)),
        budget: aim,
        width: lanes + 1,
        isMistake: ({ generator }, verdict) => isMistake(assignment, generator, verdict),
        onProgress: aim.onProgress,
      });
      const find = first && (await this.#findFrom(first, quarry));
      return find ? { found: true, ...find, ...figures, ...searched } : { found: false, ...figures, ...searched };
    } catch (error) {
      if (error instanceof DiagnosticError) throw error;
      return { found: false, ...figures, stoppedBy: 'fault', fault: draw(messageOf(error).replace(/\s+/g, ' '), 500) };
    } finally {
      await quarry.close();
      // What was cut short by an interruption shows nothing.
      this.#options.signal?.throwIfAborted();
    }
  }

  /** What another submission makes of a find's input. */
  async replay(submission: Submission, { generator, program, input, args, files }: Find): Promise<Judgement> {
    const quarry = this.#quarryOf(submission, 1);
    try {
      const [unbuilt] = await quarry.build([program]);
      if (unbuilt) return { verdict: 'build-failed', explanation: unbuilt.explanation };
      const question = await this.#oracle.ask(await this.#oracle.source(generator, null), { input, args, files });
      const { verdict, explanation } = await quarry.try(program, question);
      return { verdict, explanation };
    } finally {
      await quarry.close();
    }
  }

  async close(): Promise<void> {
    this.#options.signal?.removeEventListener('abort', this.#stop);
    await Promise.all([this.#oracle.close(), this.#judges.close(), this.#commands.close(), this.examiner.close()]);
  }

  #quarryOf(submission: Submission, lanes: number): Quarry {
    const pool = new SandboxPool(this.examiner.runner, this.#cores, lanes);
    return new Quarry(this.examiner.buildsOf(submission, pool), pool, (question) => this.#judgeFor(question));
  }

  #judgeFor({ test, expected }: Question): CaseJudge {
    return new CaseJudge(test, expected, this.#plan.modules, this.#judges);
  }

  async #findFrom(first: Witness & { source: Source; inputNumber: number }, quarry: Quarry): Promise<Find> {
    const { source, inputNumber } = first;
    const { program, unit, hint } = source.generator;
    await this.#confirmFair(source, first.question);
    const { draft, question, trial } = await shrink(first, source, this.#oracle, quarry);
    await this.#confirmFair(source, question);
    const { input, args, files } = question.test;
    let explanation = trial.explanation as Explanation;
    if (trial.verdict === 'crashed' && this.#options.locateCrashes !== false) {
      explanation = await quarry.locate(program, question.test, explanation);
    }
    const steps = draft.pick.kept && { count: draft.pick.kept.length, from: first.draft.pick.kept?.length ?? 0, unit };
    const { verdict } = trial;
    return { input, args, files, generator: source.name, program, inputNumber, steps, verdict, explanation, hint };
  }

  /** A question that the reference itself would fail says nothing about a student. */
  async #confirmFair(source: Source, question: Question): Promise<void> {
    await this.#oracle.confirmRepeatable(source, question);
    const { test, expected } = question;
    if (!expected) return;
    const judge = this.#judgeFor(question);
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
