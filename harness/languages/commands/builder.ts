import type { Toolchain } from '../../model/assignment.ts';
import { digestOf } from '../../model/digest.ts';
import { raisedBy } from '../../model/limits.ts';
import { findTool } from '../../sandbox/find-tool.ts';
import { type StepOutcome, succeeded } from '../build-step.ts';
import { studentPathsIn } from '../build-tree.ts';
import type { Build, BuildContext, Builder } from '../builder.ts';
import { type Built, type Start, type WorkFiles, workFiles } from '../built.ts';
import { buildCommand, commandsOf, runCommand } from './read.ts';
import { type Lending, surrounded } from './surroundings.ts';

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
  commands: wordsOf,
  async locate(toolchains, { lend }) {
    const lendings = (await lend?.(toolchains.flatMap(wordsOf))) ?? [];
    const paths = Object.assign({}, ...lendings.map((each) => each.paths));
    return {
      commands: [...toolchains.flatMap(toolsOf), ...Object.keys(paths)],
      paths,
      libraries: Object.assign({}, ...lendings.map(({ libraries }) => libraries)),
      open: async () => ({
        ...(lendings.length > 0 && { fingerprint: lendings.map(({ fingerprint }) => fingerprint) }),
        build: (toolchain, context) => buildOf(toolchain, context, lendings),
      }),
    };
  },
};

function wordsOf({ build, run }: Commands): string[] {
  return [...build.flat(), ...run].flatMap((words) => words.split(/[^\w.+-]+/));
}

function buildOf(toolchain: CommandBuild, context: BuildContext, lendings: Lending[]): Build {
  return {
    exposesStaffFiles: true,
    program: () => buildByCommands(toolchain, context, [], lendings),
    async compilations() {
      const outcomes: StepOutcome[] = [];
      await buildByCommands(toolchain, context, outcomes, lendings);
      const studentPaths = studentPathsIn(context.tree);
      return outcomes.map(({ log, ending }) => ({ log, ending, compiler: '', studentPaths }));
    },
  };
}

/** Runs the author's build commands in turn, each on the folder as the one before left it, and adds to `outcomes`. */
export async function buildByCommands(
  { build, run }: Commands,
  { steps, tree, explain }: Omit<BuildContext, 'sources'>,
  outcomes: StepOutcome[] = [],
  lendings: Lending[] = [],
): Promise<Built> {
  // Git on Windows, zips and our own loader all lose execute bits, so any file may be one that had it.
  let files: WorkFiles = Object.fromEntries(
    Object.entries(workFiles(tree)).map(([path, file]) => [path, { ...file, executable: true }]),
  );
  const ours = Object.values(tree).flatMap(({ owner, content }) => (owner === 'student' ? [] : content));
  const staffText = [...build.flat(), ...run, ...ours].join('\n');
  for (const command of build) {
    const inputs = [outcomes.at(-1)?.key ?? digestOf(tree), command];
    const outcome = await steps.run({
      inputs,
      request: async (sandbox) => ({ command: await surrounded(command, lendings, sandbox), files, collect: 'all' }),
      staffText,
    });
    outcomes.push(outcome);
    if (!succeeded(outcome)) return explain(outcome);
    files = outcome.made;
  }
  const start: Start = async (sandbox, limits) => ({
    command: await surrounded(run, lendings, sandbox),
    limits: lendings.reduce((all, { overhead = {} }) => raisedBy(all, overhead), limits),
  });
  return { kind: 'command', command: run, files, staffText, ...(lendings.length > 0 && { start }) };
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
