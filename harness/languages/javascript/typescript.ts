import { join } from 'node:path';
import type { RunRequest, Sandbox } from '../../sandbox/runner.ts';
import type { StepOutcome } from '../build-step.ts';
import type { BuildContext } from '../builder.ts';
import { workFiles } from '../built.ts';
import type { Packages } from './find.ts';

export const typeChecker = ['typescript', '@types/node'];

/** Beside the sources, so that a program finds its files, and a trace maps to their paths. */
export const compiledFile = '.program.mjs';

// One module serves sources in either style.
const banner = `import { createRequire as __require_for } from 'node:module'; globalThis.require = __require_for(import.meta.url); globalThis.__filename = import.meta.filename; globalThis.__dirname = import.meta.dirname;`;

/** Joins the entry and all that it imports into `compiledFile`. Its log is as a C compiler's. */
export async function compileTypeScript(
  entry: string,
  { tree, steps }: BuildContext,
  isMain = true,
): Promise<StepOutcome> {
  const flags = [
    ...[
      '--bundle',
      '--platform=node',
      '--format=esm',
      '--target=node20.19',
      '--packages=external',
      '--keep-names',
      '--charset=utf8',
    ],
    ...['--sourcemap=inline', '--sources-content=false', '--log-level=error', '--color=false', `--banner:js=${banner}`],
    // The file that is run is the main one, though it is now a part of another.
    ...[`--define:require.main=${isMain ? 'module' : 'undefined'}`, `--outfile=${compiledFile}`],
  ];
  const outcome = await steps.run({
    inputs: ['esbuild', flags, entry, tree],
    request: (sandbox) => ({
      command: [join(sandbox.sharedPath('esbuild'), 'esbuild'), `./${entry}`, ...flags],
      env: { GOMAXPROCS: '1' },
      files: workFiles(tree),
      collect: [compiledFile],
    }),
  });
  const log = outcome.log.replace(
    /^\S+ \[ERROR\] (.*)\n\n +(.+?):(\d+):(\d+):$/gm,
    (_, text, file, line, column) => `${file}:${line}:${Number(column) + 1}: error: ${text}`,
  );
  return { ...outcome, log };
}

/** Type errors never stop a program from running, so its log has them as warnings. */
export async function checkTypes(
  paths: string[],
  { tree, steps }: BuildContext,
  packages: Packages,
  requires: string[],
  preload: Preload,
): Promise<StepOutcome> {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2022',
    lib: ['es2023'],
    module: 'preserve',
    moduleDetection: 'force',
    allowImportingTsExtensions: true,
    types: ['node'],
  };
  const outcome = await steps.run({
    inputs: ['tsc', compilerOptions, paths, tree, packages.versions],
    async request(sandbox) {
      const { command, env } = await preload(sandbox, [...typeChecker, ...requires]);
      return {
        command: [
          ...command,
          join(packages.pathsIn(sandbox, typeChecker).typescript as string, 'bin/tsc'),
          '--pretty',
          'false',
        ],
        env: { ...env, GOMAXPROCS: '1' },
        files: workFiles({ ...tree, 'tsconfig.json': JSON.stringify({ compilerOptions, files: paths }) }),
      };
    },
  });
  const log = outcome.log.replace(/^(.+)\((\d+),(\d+)\): error TS\d+: /gm, '$1:$2:$3: warning: ');
  if (log !== outcome.log) return { ...outcome, log, ending: { kind: 'exited', status: 0 } };
  if (outcome.ending.kind === 'exited' && outcome.ending.status !== 0)
    throw new Error(`tsc failed: ${log.split('\n')[0]}`);
  return outcome;
}

/** Node, with these packages where a program finds them, and no script yet. */
export type Preload = (sandbox: Sandbox, names: string[]) => Promise<Pick<RunRequest, 'command' | 'env'>>;
