import { mebibyte, raisedBy } from '../../model/limits.ts';
import type { Sandbox } from '../../sandbox/runner.ts';
import { succeeded } from '../build-step.ts';
import { type BuildTree, studentPathsIn, type TreeFile } from '../build-tree.ts';
import type { Build, BuildContext } from '../builder.ts';
import { type Start, workFiles } from '../built.ts';
import { type RuntimeBuild, requiredBy, runtimeBuilder, versionNote, versionOf } from '../runtimes/declare.ts';
import { calledSources, entryOf, type Modules } from '../runtimes/entry.ts';
import { installSupport } from '../runtimes/support.ts';
import { declaredNames, withDefinitionsShown } from './definitions.ts';
import { dialect } from './dialect.ts';
import { findEsbuild, findPackages, type Packages } from './find.ts';
import { frameworks } from './suites/frameworks.ts';
import { testerOf } from './suites/tester.ts';
import {
  checkTypes,
  compiledFile,
  compileProgram,
  compileTypeScript,
  type Preload,
  typeChecker,
} from './typescript.ts';

const modulesEnding = (ending: RegExp): Modules => ({
  isSource: (path) => ending.test(path),
  imports: (source) => source.match(/['"`]\.\.?\/[^'"`\n]*/g) ?? [],
  defines: declaredNames,
  looksLikeMain: /\bstdin\b|readFileSync\(\s*0|\brequire\.main\b/,
});
const [scripts, typed] = [modulesEnding(/\.[cm]?js$/), modulesEnding(/(?<!\.d)\.[cm]?ts$/)];
const isTyped = ({ kind }: RuntimeBuild): boolean => kind === 'typescript';

/** What Node takes for itself, beside the heap. */
const overhead = { cpuMs: 500, wallMs: 1000, memoryBytes: 128 * mebibyte, processes: 16 };

export const builder = runtimeBuilder(
  { javascript: 'A JavaScript program, for Node.', typescript: 'A TypeScript program, for Node.' },
  { hasWarnings: isTyped, dialect, frameworks },
  async (toolchains, { course, assignment }) => {
    const esbuild = toolchains.some(isTyped) ? findEsbuild() : undefined;
    const checksTypes = esbuild && assignment.rules.some(({ check }) => check.kind === 'no-warnings');
    const packages = findPackages([...requiredBy(toolchains), ...(checksTypes ? typeChecker : [])], course);
    return {
      paths: { node: process.execPath },
      libraries: { ...packages.libraries, ...(esbuild && { esbuild: esbuild.folder }) },
      fingerprint: [packages.versions, esbuild?.version ?? null],
      note: versionNote('Node', versionOf(toolchains), process.versions.node),
      build: (toolchain, context) => buildOf(toolchain, context, packages, Boolean(checksTypes)),
    };
  },
);

function buildOf(toolchain: RuntimeBuild, context: BuildContext, packages: Packages, checksTypes: boolean): Build {
  const { tree, steps, explain } = context;
  const entry = entryOf(toolchain, context, isTyped(toolchain) ? typed : scripts);
  const preload: Preload = async (sandbox, names) => ({
    command: [
      process.execPath,
      ...(names.length > 0 ? ['--require', await installSupport(sandbox, 'javascript/libraries.cjs')] : []),
    ],
    env: names.length > 0 ? { GRADECASE_LIBRARIES: JSON.stringify(packages.pathsIn(sandbox, names)) } : undefined,
  });
  const starting =
    (script: (sandbox: Sandbox) => Promise<string[]>): Start =>
    async (sandbox, limits) => {
      const { command, env } = await preload(sandbox, toolchain.requires);
      const heapBytes = Math.max(16 * mebibyte, limits.memoryBytes);
      const heap = `--max-old-space-size=${Math.ceil(heapBytes / mebibyte)}`;
      const flags = ['--v8-pool-size=1', '--no-warnings', ...(isTyped(toolchain) ? ['--enable-source-maps'] : [])];
      const rest = [...flags, ...(await script(sandbox))];
      return {
        command: [...command, heap, ...rest],
        env,
        limits: raisedBy(limits, overhead),
        forkPoint: 'loaded',
        // With any flag for V8, Node compiles its own modules anew. A process smaller than the heap cannot have filled it.
        whileSmall: heapBytes > 64 * mebibyte ? { command: [...command, ...rest], memoryBytes: heapBytes } : undefined,
      };
    };
  const parse = (paths: string[]) =>
    steps.run({
      inputs: ['node', paths.map((path) => [path, tree[path]?.content])],
      request: async (sandbox) => ({
        command: [process.execPath, await installSupport(sandbox, 'javascript/check.cjs'), ...paths],
        files: workFiles(tree),
      }),
    });
  return {
    exposesStaffFiles: true,
    async program() {
      if (entry.kind === 'failed') return entry;
      const built = await (isTyped(toolchain)
        ? compileProgram(entry.path, context, toolchain.requires)
        : parse(entry.needed));
      if (!succeeded(built)) return explain(built);
      return {
        kind: 'runtime',
        files: { ...workFiles(tree), ...built.made },
        start: starting(async () => [`./${Object.keys(built.made)[0] ?? entry.path}`]),
      };
    },
    async caller(cases) {
      const { paths, needed } = calledSources(toolchain, context, isTyped(toolchain) ? typed : scripts, cases.flat());
      const shown = (path: string): BuildTree => ({
        [path]: { ...(tree[path] as TreeFile), content: withDefinitionsShown(tree[path]?.content ?? '') },
      });
      const files = workFiles(Object.assign({}, tree, ...paths.map(shown)));
      const loaded = paths.map((path, index) => (isTyped(toolchain) ? `.program-${index}.mjs` : path));
      const steps = isTyped(toolchain)
        ? paths.map((path) => compileTypeScript(path, { ...context, tree: { ...tree, ...shown(path) } }, false))
        : [parse(needed)];
      for (const [index, built] of (await Promise.all(steps)).entries()) {
        if (!succeeded(built)) return explain(built);
        if (built.made[compiledFile]) files[loaded[index] as string] = built.made[compiledFile];
      }
      const start = starting(async (sandbox) => [
        '--experimental-vm-modules',
        await installSupport(sandbox, 'javascript/driver.cjs'),
        ...loaded,
      ]);
      return { kind: 'runtime', files, start };
    },
    tester: (suite) =>
      testerOf(suite, context, { imports: scripts.imports, parse, starting, isTyped: isTyped(toolchain) }),
    async compilations() {
      const studentPaths = studentPathsIn(tree).filter(typed.isSource);
      if (!checksTypes || !isTyped(toolchain) || studentPaths.length === 0) return [];
      return [
        {
          ...(await checkTypes(studentPaths, context, packages, toolchain.requires, preload)),
          compiler: 'tsc',
          studentPaths,
        },
      ];
    },
  };
}
