import type { Toolchain } from '../../model/assignment.ts';
import { digestOf } from '../../model/digest.ts';
import { findTool } from '../../sandbox/find-tool.ts';
import { type StepOutcome, succeeded } from '../build-step.ts';
import { studentPathsIn } from '../build-tree.ts';
import type { BuildContext, Builder } from '../builder.ts';
import { type Built, type WorkFiles, workFiles } from '../built.ts';
import { buildCommand, commandsOf, runCommand } from './read.ts';

/** Each command is an argument list, run in the folder that holds the build tree. */
export interface CommandBuild extends Toolchain {
  kind: 'commands';
  build: string[][];
  run: string[];
}

type Commands = Pick<CommandBuild, 'build' | 'run'>;

const schema = { build: buildCommand, run: runCommand.optional() };

export const builder: Builder<CommandBuild, typeof schema> = {
  keys: { commands: 'run' },
  schema,
  read({ build, run, origin }, report) {
    if (run) return [{ key: 'run', toolchain: { kind: 'commands', ...commandsOf(build, run) } }];
    if (build && !origin.doubts('run')) report(origin.place(), 'Nothing says how to run this program.', 'Add "run".');
    return build ? [{ key: 'build' }] : [];
  },
  write: ({ build, run }) => ({ build: build[0], run }),
  abilities: ({ build }) => ({ warnings: build.length > 0 }),
  commands: ({ build, run }) => [...build.flat(), ...run].flatMap((words) => words.split(/[^\w.+-]+/)),
  locate: async (toolchains) => ({
    commands: toolchains.flatMap(toolsOf),
    open: async () => ({
      build: (toolchain, context) => ({
        exposesStaffFiles: true,
        program: () => buildByCommands(toolchain, context),
        async compilations() {
          const outcomes: StepOutcome[] = [];
          await buildByCommands(toolchain, context, outcomes);
          return outcomes.map(({ log, ending }) => ({
            log,
            ending,
            compiler: '',
            studentPaths: studentPathsIn(context.tree),
          }));
        },
      }),
    }),
  }),
};

/** Runs the author's build commands in turn, each on the folder as the one before left it, and adds to `outcomes`. */
export async function buildByCommands(
  { build, run }: Commands,
  { steps, tree, explain }: Omit<BuildContext, 'sources'>,
  outcomes: StepOutcome[] = [],
): Promise<Built> {
  // Git on Windows, zips and our own loader all lose execute bits, so any file may be one that had it.
  let files: WorkFiles = Object.fromEntries(
    Object.entries(workFiles(tree)).map(([path, file]) => [path, { ...file, executable: true }]),
  );
  const ours = Object.values(tree).flatMap(({ owner, content }) => (owner === 'student' ? [] : content));
  const staffText = [...build.flat(), ...run, ...ours].join('\n');
  for (const command of build) {
    const inputs = [outcomes.at(-1)?.key ?? digestOf(tree), command];
    const outcome = await steps.run({ inputs, request: () => ({ command, files, collect: 'all' }), staffText });
    outcomes.push(outcome);
    if (!succeeded(outcome)) return explain(outcome);
    files = outcome.made;
  }
  return { kind: 'command', command: run, files, staffText };
}

/** The installed commands that a build or run may start. For a line of shell, that is a generous guess. */
export function toolsOf({ build, run }: Commands): string[] {
  const words = [...build, run].flatMap(([first = '', flag, line]) =>
    first === 'sh' && flag === '-c' && line
      ? [...line.matchAll(/(?:^|[;&|(\n]|\bexec)\s*([\w.+/-]+)/g)].map((match) => match[1] ?? '')
      : first,
  );
  return [...new Set(words)].filter((word) => word !== '' && !word.startsWith('.') && findTool(word));
}
