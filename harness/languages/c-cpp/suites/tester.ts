import { posix } from 'node:path';
import { mebibyte, raisedBy } from '../../../model/limits.ts';
import type { Suite } from '../../../model/suite.ts';
import type { FileSet, Text } from '../../../model/text.ts';
import { quote } from '../../../text/draw.ts';
import { type StepOutcome, type StepRunner, succeeded } from '../../build-step.ts';
import type { BuildTree, TreeFile } from '../../build-tree.ts';
import type { BuildContext } from '../../builder.ts';
import { type Built, explained, type FailedBuild, failedBuild, startOf, workFiles } from '../../built.ts';
import { compilerMessages } from '../../compiler-messages.ts';
import { supportText } from '../calls/glue.ts';
import { stubsFor, undefinedIn } from '../calls/stubs.ts';
import type { DeclaredBuilder } from '../compile-and-link.ts';
import type { DeclaredBuild } from '../compilers.ts';
import { includeNotFound } from '../errors.ts';
import { isSource } from '../includes.ts';
import { supportSource } from '../repeatable.ts';
import { type CppFramework, includesOf, mapFiles } from './framework.ts';
import { frameworks } from './frameworks.ts';
import { leaveOut, misfitsIn, missingHook } from './leave-out.ts';

type BuilderFor = (flags: string[], tree: BuildTree, steps?: StepRunner) => DeclaredBuilder;
type Unit = [path: string, object: StepOutcome];

const forFramework = { cpuMs: 200, wallMs: 1000, memoryBytes: 32 * mebibyte };
/** The whole of Catch2's version 2 is compiled with it. */
const forListener = { cpuMs: 180_000, wallMs: 600_000, memoryBytes: 2048 * mebibyte };
const staff = (content: Text): TreeFile => ({ owner: 'staff', content });
const isCode = (path: string): boolean => isSource(path) || /\.(h|hh|hpp|hxx|ipp|tpp|inl)$/.test(path);
const only = <Value>(files: Record<string, Value>, keeps: (path: string, value: Value) => boolean) =>
  Object.fromEntries(Object.entries(files).filter(([path, value]) => keeps(path, value)));

/** The listener is one object for everybody, and so is a file of tests that includes nothing of the student's. */
export async function buildTester(
  toolchain: DeclaredBuild,
  context: BuildContext,
  builderFor: BuilderFor,
  suite: Suite,
): Promise<Built> {
  const { headers, recipe } = frameworks[suite.framework] as CppFramework;
  const tree = only(context.tree, (path, { owner }) => owner !== 'student' || !headers.test(path));
  const { files, listener, flags, linkFlags, args } = recipe(suite, tree);
  const builder = builderFor([], tree);
  const ours = async (path: string, text: Text): Promise<Unit> => {
    const visible = only(withSuite(tree, files), (each) => headers.test(each));
    return [
      path,
      await builderFor([...flags, '-w', '-O0'], visible, context.steps.withAtLeast(forListener)).compileOwn(
        path,
        staff(text),
      ),
    ];
  };
  const compileSource = async (path: string, index: number): Promise<Unit> => {
    const file = tree[path] as TreeFile;
    // Under another name, a main that has no return draws a warning.
    const renamed = /\bmain\s*\(/.test(file.content) ? [`-Dmain=gradecase_main_${index}`, '-w'] : [];
    return [path, await builderFor(renamed, tree).compileOwn(path, file)];
  };

  const included = includesOf(...Object.values(files)).map((path) => posix.basename(path));
  const sources = context.sources.filter(
    (path) => path in tree && !Object.hasOwn(files, path) && !included.includes(posix.basename(path)),
  );
  const hasTests = (path: string): boolean => includesOf(tree[path]?.content ?? '').some((each) => headers.test(each));
  const work = await Promise.all(sources.filter((path) => !hasTests(path)).map(compileSource));
  const broken = work.filter(([, object]) => !succeeded(object));
  const first = broken.find(([path]) => tree[path]?.owner === 'student') ?? broken[0];
  if (first) return context.explain(first[1]);

  // Ours come first, and so are constructed before any object of the student's.
  const units = await Promise.all([
    builder
      .compileOwn('gradecase-support', staff(supportSource(toolchain)))
      .then((each): Unit => ['gradecase-support', each]),
    ours('gradecase-listener', `${listener.opening}\n${supportText('reporter.hpp', listener.name)}`),
    ...work,
    ...Object.keys(files)
      .filter(isSource)
      .map(async (path): Promise<Unit> => {
        const compiler = (changed: FileSet) =>
          builderFor([...flags, '-w'], withSuite(tree, { ...files, ...changed }, path));
        return [
          path,
          await compileTests(
            path,
            only(files, (each) => !headers.test(each)),
            tree,
            compiler,
          ),
        ];
      }),
  ]);
  const unfit = units.find(([, object]) => !succeeded(object));
  if (unfit) return explainUnfit(unfit[1], files, context);

  const link = (...more: string[]) => builder.linkObjects(units, [...linkFlags, ...more]);
  const isShort = async (): Promise<boolean> => undefinedIn((await link()).log).length > 0;
  // A source with tests of its own is left out, unless it may have what the suite calls.
  for (const [index, path] of sources.filter(hasTests).entries()) {
    if (!(await isShort())) break;
    const before = undefinedIn((await link()).log).length;
    const unit = await compileSource(path, sources.length + index);
    if (!succeeded(unit[1])) continue;
    units.push(unit);
    const { log } = await link();
    if (undefinedIn(log).length >= before || /multiple definition|duplicate symbol/.test(log)) units.pop();
  }
  if (await isShort())
    units.push(await ours('gradecase-undefined', stubsFor('cpp', undefinedIn((await link('-Wl,--no-demangle')).log))));
  const program = builder.programOf(await link());
  if (program.kind === 'failed') return program;

  const provided = only(tree, (_, { owner }) => owner === 'provided');
  return {
    kind: 'runtime',
    files: workFiles(only({ ...provided, ...suite.files }, (path) => !isCode(path))),
    start: async (sandbox, limits) => ({
      ...(await startOf(program, sandbox, raisedBy(limits, forFramework), args)),
      ...(suite.runsSkipped && { env: { GRADECASE_RUNS_SKIPPED: '1' } }),
    }),
  };
}

/** The file beside `source` makes its folder, without which "../lab.h" is not found. */
function withSuite(tree: BuildTree, files: FileSet, source = ''): BuildTree {
  const own = { ...files, [posix.join(posix.dirname(source), 'gradecase-missing.h')]: missingHook };
  return { ...tree, ...Object.fromEntries(Object.entries(own).map(([path, text]) => [path, staff(text)])) };
}

/** Tried again without whatever does not fit the student's code, for as long as that changes something. */
async function compileTests(
  path: string,
  files: FileSet,
  tree: BuildTree,
  compiler: (files: FileSet) => DeclaredBuilder,
): Promise<StepOutcome> {
  const text = (files[path] as Text).replace(/^\ufeff/, '');
  const source = staff(`#include "gradecase-missing.h"\n#line 1\n${text}`);
  const outcome = await compiler(files).compile(path, source);
  if (succeeded(outcome) || studentsError(outcome, tree)) return outcome;
  // This throws where the fault can only be the suite's.
  await compiler(files).compileOwn(path, source);
  const misfits = misfitsIn(outcome.log, files);
  const changed = mapFiles(files, (each, name) => {
    const own = misfits.filter(({ file }) => file === name);
    return own.length > 0 ? leaveOut(each, own) : each;
  });
  const isSame = Object.keys(files).every((name) => changed[name] === files[name]);
  return isSame ? outcome : compileTests(path, changed, tree, compiler);
}

function studentsError({ log }: StepOutcome, tree: BuildTree): boolean {
  const first = compilerMessages(log).find(({ severity }) => severity === 'error');
  return first !== undefined && (tree[first.file]?.owner === 'student' || includeNotFound(first.text) !== undefined);
}

/** The compiler's own words about the suite may quote it, and it may be hidden. */
function explainUnfit(outcome: StepOutcome, files: FileSet, { tree, explain }: BuildContext): FailedBuild {
  if (outcome.ending.kind !== 'exited' || studentsError(outcome, withSuite(tree, files))) return explain(outcome);
  const [misfit] = misfitsIn(outcome.log, files);
  const where = misfit ? `, at line ${misfit.line} of ${misfit.file}` : '';
  const advice = misfit?.name ? `They need ${quote(misfit.name)}.` : 'Check the names and types that you declare.';
  return failedBuild(outcome, explained(`Your files do not fit the tests${where}. ${advice}`));
}
