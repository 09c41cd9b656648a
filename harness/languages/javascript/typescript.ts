import { join } from 'node:path';
import type { RunRequest, Sandbox } from '../../sandbox/runner.ts';
import { type StepOutcome, succeeded } from '../build-step.ts';
import type { BuildContext } from '../builder.ts';
import { workFiles } from '../built.ts';
import type { Packages } from './find.ts';

export const typeChecker = ['typescript', '@types/node'];

/** Beside the sources, so that a program finds its files, and a trace maps to their paths. */
export const compiledFile = '.program.mjs';

/** Either serves sources in both styles. */
const formats = {
  module: {
    file: compiledFile,
    flags: [
      '--format=esm',
      `--banner:js=import { createRequire as __require_for } from 'node:module'; globalThis.require = __require_for(import.meta.url); globalThis.__filename = import.meta.filename; globalThis.__dirname = import.meta.dirname;`,
    ],
  },
  script: {
    file: '.program.cjs',
    flags: ['--format=iife', `--banner:js='use strict';`, '--log-override:empty-import-meta=error'],
  },
};

/** Node starts a script sooner. Libraries, `import.meta` and an `await` outside any function need a module. */
export async function compileProgram(entry: string, context: BuildContext, requires: string[]): Promise<StepOutcome> {
  const script = requires.length === 0 && (await compileTypeScript(entry, context, true, 'script'));
  return script && succeeded(script) ? script : compileTypeScript(entry, context);
}

/** Joins the entry and all that it imports into one file. Its log is as a C compiler's. */
export async function compileTypeScript(
  entry: string,
  { tree, steps }: BuildContext,
  isMain = true,
  format: keyof typeof formats = 'module',
): Promise<StepOutcome> {
  const { file } = formats[format];
  const flags = [
    ...['--bundle', '--platform=node', '--target=node20.19', '--packages=external', '--keep-names', '--charset=utf8'],
    ...['--sourcemap=inline', '--sources-content=false', '--log-level=error', '--color=false'],
    ...formats[format].flags,
    // The file that is run is the main one, though it is now a part of another.
    ...[`--define:require.main=${isMain ? 'module' : 'undefined'}`, `--outfile=${file}`],
  ];
  const outcome = await steps.run({
    inputs: ['esbuild', flags, entry, tree],
    request: (sandbox) => ({
      command: [join(sandbox.sharedPath('esbuild'), 'esbuild'), `./${entry}`, ...flags],
      env: { GOMAXPROCS: '1' },
      files: workFiles(tree),
      collect: [file],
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
