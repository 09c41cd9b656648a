import { raisedBy } from '../../../model/limits.ts';
import type { Suite } from '../../../model/suite.ts';
import { type StepOutcome, succeeded } from '../../build-step.ts';
import type { BuildTree } from '../../build-tree.ts';
import type { BuildContext } from '../../builder.ts';
import { type Built, type Start, workFiles } from '../../built.ts';
import { type Modules, reachedFrom } from '../../runtimes/entry.ts';
import { supportFile } from '../../runtimes/support.ts';
import { compileTypeScript } from '../typescript.ts';
import { frameworks, type NodeFramework } from './frameworks.ts';

/** What the builder does for any program. */
interface Node {
  imports: Modules['imports'];
  parse(paths: string[]): Promise<StepOutcome>;
  starting(script: () => Promise<string[]>): Start;
  isTyped: boolean;
}

/** In the working folder, from which the course's packages are found. */
const folder = '.gradecase';
const source = /\.[cm]?[jt]sx?$/;
/** What Node, Vite or a framework would heed without being asked to. */
const settings =
  /(^|\/)(node_modules|__mocks__|__snapshots__|\.gradecase[^/]*|package\.json|[jt]sconfig[^/]*\.json|\.env[^/]*)(\/|$)/;

export async function testerOf(suite: Suite, context: BuildContext, node: Node): Promise<Built> {
  const framework = frameworks[suite.framework] as NodeFramework;
  const paths = Object.keys(suite.files).sort();
  const config = paths.findLast((path) => framework.config.test(path));
  const tests = testFiles(paths.filter((path) => source.test(path) && path !== config));
  const tree = withoutInterference(context.tree, paths);

  const all: BuildTree = { ...tree };
  for (const [path, content] of Object.entries(suite.files)) all[path] = { content, owner: 'staff' };
  const modules = { imports: node.imports, isSource: (path: string) => source.test(path) };
  const used = reachedFrom(tests, all, modules).filter((path) => all[path]?.owner === 'student');
  const scripts = used.filter((path) => /\.[cm]?js$/.test(path));
  const typed = used.filter((path) => node.isTyped && /(?<!\.d)\.[cm]?ts$/.test(path));
  // These steps never see the suite, so they cannot quote it.
  const steps = await Promise.all([
    ...(scripts.length > 0 ? [node.parse(scripts)] : []),
    ...typed.map((path) => compileTypeScript(path, { ...context, tree }, false)),
  ]);
  const failure = steps.find((step) => !succeeded(step));
  if (failure) return context.explain(failure);

  const plan = { files: paths, tests, config, runsSkipped: suite.runsSkipped };
  const files = workFiles({ ...all, [`${folder}/plan.json`]: JSON.stringify(plan) });
  for (const name of framework.support) files[`${folder}/${name}`] = { content: supportFile(`javascript/${name}`) };
  const start = node.starting(async () => [`./${folder}/${framework.support[0]}`]);
  return {
    kind: 'runtime',
    files,
    async start(sandbox, limits) {
      const started = await start(sandbox, raisedBy(limits, framework.overhead(tests.length)));
      // With CI set, a snapshot that is missing fails, and is not written.
      const env = { ...started.env, ...framework.env, CI: 'true', NO_COLOR: '1', NODE_ENV: 'test' };
      return { ...started, env, whileSmall: undefined };
    },
  };
}

/** Those named as the frameworks expect. Where none is, any may hold tests. */
function testFiles(sources: string[]): string[] {
  const named = sources.filter((path) => /(^|[./])(test|spec)\.\w+$|(^|\/)__tests__\//.test(path));
  return named.length > 0 ? named : sources;
}

/** Leaves out a student's settings, and files that an import would find in place of one of the suite's. */
function withoutInterference(tree: BuildTree, suitePaths: string[]): BuildTree {
  const importedAs = (path: string): string => path.replace(/(\/index)?\.([cm]?[jt]sx?|json)$/, '');
  const taken = new Set(suitePaths.filter((path) => source.test(path)).map(importedAs));
  return Object.fromEntries(
    Object.entries(tree).filter(
      ([path, { owner }]) => owner !== 'student' || !(settings.test(path) || taken.has(importedAs(path))),
    ),
  );
}
