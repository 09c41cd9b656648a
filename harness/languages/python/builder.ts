import { dirname } from 'node:path';
import { raisedBy } from '../../model/limits.ts';
import type { Sandbox } from '../../sandbox/runner.ts';
import { contains, realPath } from '../../sandbox/visible-paths.ts';
import { succeeded } from '../build-step.ts';
import { studentPathsIn } from '../build-tree.ts';
import type { Build, BuildContext } from '../builder.ts';
import { type Built, type Start, workFiles } from '../built.ts';
import { type RuntimeBuild, requiredBy, runtimeBuilder, versionNote, versionOf } from '../runtimes/declare.ts';
import { calledSources, entryOf, type Modules, testedSources } from '../runtimes/entry.ts';
import { installSupport } from '../runtimes/support.ts';
import { dialect, snakeCase } from './dialect.ts';
import { findPython, type Python } from './find.ts';
import { pytest, pytestScript, treeWith } from './suites/pytest.ts';

const modules: Modules = {
  isSource: (path) => path.endsWith('.py'),
  imports: (source) => source.match(/^[ \t]*(?:from[ \t]+\S+[ \t]+)?import\b[ \t]*(?:\([^)]*\)|[^#\n]*)/gm) ?? [],
  defines: (source) =>
    [...source.matchAll(/^(?:(?:async +)?def +|class +|(?=\w+ *=))(\w+)/gm)].map(([, name = '']) => name),
  looksLikeMain: /__main__|\binput\s*\(|\bstdin\b/,
};

export const builder = runtimeBuilder(
  { python: 'A Python program.' },
  { dialect, frameworks: { pytest } },
  async (toolchains, { course, asAnotherUser }) => {
    const version = versionOf(toolchains);
    const python = await findPython(requiredBy(toolchains), version, course, asAnotherUser);
    const apart = python.folders.filter(
      (folder) => ![python.prefix, '/usr'].some((home) => contains(realPath(home), realPath(folder))),
    );
    const libraries = Object.fromEntries(apart.map((folder, index) => [`python-${index}`, folder]));
    return {
      paths: { python: python.path },
      libraries,
      fingerprint: [python.packages, python.modules],
      note: versionNote('Python', version, python.version),
      build: (toolchain, context) => buildOf(toolchain, context, python, startOf(python, apart, toolchain)),
    };
  },
);

function buildOf(toolchain: RuntimeBuild, context: BuildContext, python: Python, start: Start): Build {
  const { tree, steps, explain } = context;
  const entry = entryOf(toolchain, context, modules);
  const checker = async (sandbox: Sandbox) => [
    python.path,
    '-I',
    '-S',
    await installSupport(sandbox, 'python/check.py'),
  ];
  const check = (paths: string[]) =>
    steps.run({
      inputs: ['python', paths.map((path) => [path, tree[path]?.content])],
      request: async (sandbox) => ({
        command: [...(await checker(sandbox)), ...paths],
        files: workFiles(tree),
      }),
      server: async () => ({
        tool: 'python',
        command: async (sandbox) => [...(await checker(sandbox)), '--serve'],
        lineFor: () => JSON.stringify(paths),
      }),
    });
  const runnable = async (
    needed: string[],
    script: (sandbox: Sandbox) => Promise<string[]>,
    laid = tree,
  ): Promise<Built> => {
    const checked = await check(needed);
    if (!succeeded(checked)) return explain(checked);
    return {
      kind: 'runtime',
      files: workFiles(laid),
      async start(sandbox, limits) {
        const started = await start(sandbox, limits);
        return { ...started, command: [...started.command, ...(await script(sandbox))] };
      },
    };
  };
  return {
    exposesStaffFiles: true,
    program: async () => (entry.kind === 'failed' ? entry : runnable(entry.needed, async () => [`./${entry.path}`])),
    caller(cases) {
      const { paths, needed } = calledSources(toolchain, context, modules, cases.flat(), snakeCase);
      return runnable(needed, async (sandbox) => [await installSupport(sandbox, 'python/driver.py'), ...paths]);
    },
    tester(suite) {
      const laid = { ...context, tree: treeWith(tree, suite) };
      const needed = testedSources(toolchain, laid.tree, modules, Object.keys(suite.files));
      return runnable(needed, (sandbox) => pytestScript(sandbox, suite, laid, toolchain.requires), laid.tree);
    },
    async compilations() {
      const studentPaths = studentPathsIn(tree).filter(modules.isSource);
      return [{ ...(await check(studentPaths)), compiler: 'python', studentPaths }];
    },
  };
}

/** The interpreter, with no script yet. */
function startOf(python: Python, apart: string[], { requires }: RuntimeBuild): Start {
  const hasLibraries = requires.length > 0;
  // Importing pandas or matplotlib takes a second or two.
  const [ms, memoryBytes] = hasLibraries ? [3000, 128 << 20] : [100, 16 << 20];
  return async (sandbox, limits) => {
    const folders = python.folders.map((each) =>
      apart.includes(each) ? sandbox.sharedPath(`python-${apart.indexOf(each)}`) : each,
    );
    return {
      command: [python.path, '-s', '-B', '-X', 'utf8'],
      env: {
        PYTHONPATH: dirname(await installSupport(sandbox, 'python/sitecustomize.py')),
        GRADECASE_LIBRARIES: hasLibraries ? folders.join(':') : '',
        GRADECASE_MODULES: hasLibraries ? python.modules.join(' ') : '',
        // Or numpy starts a thread for every core.
        OPENBLAS_NUM_THREADS: '1',
        OMP_NUM_THREADS: '1',
        MPLBACKEND: 'agg',
      },
      limits: raisedBy(limits, { cpuMs: ms, wallMs: ms, memoryBytes }),
      forkPoint: 'asked',
      bindsEarly: true,
    };
  };
}
