import { posix } from 'node:path';
import { stepsOf } from '../calls/parse.ts';
import type { Assignment, Program, Toolchain } from '../model/assignment.ts';
import type { Step } from '../model/call.ts';
import { digestOf } from '../model/digest.ts';
import type { Explanation } from '../model/explanation.ts';
import type { Submission } from '../model/submission.ts';
import type { Suite } from '../model/suite.ts';
import { isGlob } from '../yaml/globs.ts';
import type { StepRunner } from './build-step.ts';
import { type BuildTree, sourcePaths } from './build-tree.ts';
import type { Build, BuildContext } from './builder.ts';
import { type Built, failedBuild } from './built.ts';
import { toolchainChoices } from './choose-toolchain.ts';
import { explainBuildFailure, explainMissing } from './explain-build.ts';
import { builderOf } from './languages.ts';
import { buildTree } from './lay-tree.ts';
import type { Tools } from './tools.ts';

/** One program of one submission, in whichever language. Nothing is built until it is asked for, nor twice. */
export interface ProgramBuild extends Omit<Build, 'inputs'> {
  caller(cases: Step[][]): Promise<Built>;
  tester(suite: Suite): Promise<Built>;
  tree: BuildTree;
  /** Absent where nothing that was handed in fits one. */
  toolchain?: Toolchain;
  /** Digest of the toolchain and of the files that the program is built from. */
  key: string;
  /** The same with no stand-in, where a program could read those. */
  withoutStandIns?: ProgramBuild;
}

export interface BuildSetting {
  assignment: Assignment;
  submission: Submission;
  steps: StepRunner;
  tools: Tools;
  /** Laid over everything else. */
  repaired?: BuildTree;
}

/** One for each language that the student may have meant, and at least one. */
export function programBuilds(program: Program, setting: BuildSetting): ProgramBuild[] {
  const choices = toolchainChoices(setting.assignment, program, setting.submission);
  return (choices.length > 0 ? choices : [undefined]).map((toolchain) => {
    const build = programBuild(program, toolchain, setting);
    if (!build.exposesStaffFiles || Object.keys(program.standIns).length === 0) return build;
    const withoutStandIns = programBuild({ ...program, standIns: {} }, toolchain, setting);
    return { ...build, withoutStandIns, key: digestOf([build.key, withoutStandIns.key]) };
  });
}

export function buildContext(tree: BuildTree, sources: string[], steps: StepRunner): BuildContext {
  return {
    tree,
    sources,
    steps,
    explain: (outcome) => failedBuild(outcome, explainBuildFailure(outcome, tree, steps.limits)),
  };
}

function programBuild(program: Program, toolchain: Toolchain | undefined, setting: BuildSetting): ProgramBuild {
  const { assignment, submission, steps, tools } = setting;
  const tree = { ...buildTree(assignment, program, submission), ...setting.repaired };
  const isOptional = (path: string): boolean => assignment.files.some((file) => file.path === path && file.optional);
  const sources = toolchain ? sourcePaths(toolchain, tree).filter((path) => path in tree || !isOptional(path)) : [];
  const build =
    toolchain && tools.installed.get(builderOf(toolchain))?.build(toolchain, buildContext(tree, sources, steps));
  const missing = toolchain
    ? findMissing(assignment, tree, toolchain.sources && sources)
    : explainMissing(
        program.toolchains.flatMap(({ when }) => when ?? []),
        'or',
      );
  const once = (make?: () => Promise<Built>): (() => Promise<Built>) => {
    let built: Promise<Built> | undefined;
    return () => {
      built ??= missing || !make ? Promise.resolve({ kind: 'failed', explanation: missing as Explanation }) : make();
      return built;
    };
  };
  const tests = assignment.cases
    .filter((each) => assignment.programs[each.program]?.place === program.place)
    .map(({ test }) => test);
  // One driver serves the public cases and the hidden ones.
  const caller = (cases: Step[][]): Promise<Built> => {
    const all = tests.flatMap((test) => (test.kind === 'call' && test.input ? [stepsOf(test.input)] : []));
    return once(build?.caller?.bind(build, [...all, ...cases]))();
  };
  const tester = (suite: Suite): Promise<Built> => once(build?.tester?.bind(build, suite))();
  // Work that is only called or tested need have no main.
  const unrun = tests.some(({ kind }) => kind === 'run') ? undefined : tests.find(({ kind }) => kind !== 'compile');
  return {
    ...build,
    caller,
    tester,
    tree,
    toolchain,
    key: digestOf([toolchain ?? null, sources, build?.inputs ?? tree, missing ?? null]),
    program: once(unrun ? () => (unrun.kind === 'suite' ? tester(unrun) : caller([])) : build?.program),
    // An author's commands would only complain of the missing file.
    compilations: missing && !toolchain?.sources ? undefined : build?.compilations,
    inspector: missing ? undefined : build?.inspector,
    sanitizer: build?.sanitizer && { ...build.sanitizer, program: once(build.sanitizer.program) },
  };
}

function findMissing({ files }: Assignment, tree: BuildTree, sources: string[] | undefined): Explanation | undefined {
  const nameOf = (path: string): string => files.find((file) => file.path === path)?.match ?? posix.basename(path);
  const needed = sources ?? files.filter(({ path, optional }) => !optional && !isGlob(path)).map(({ path }) => path);
  const absent = needed.filter((path) => !(path in tree));
  if (absent.length > 0) return explainMissing(absent.map(nameOf), 'and');
  if (Object.values(tree).some(({ owner }) => owner === 'student' || owner === 'stand-in')) return undefined;
  return explainMissing(
    files.map(({ path }) => nameOf(path)),
    'or',
  );
}
