import { realpathSync, statSync } from 'node:fs';
import type { Assignment } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { defaultBuildLimits } from '../model/limits.ts';
import { findTool } from '../sandbox/find-tool.ts';
import type { Runner, RunnerOptions } from '../sandbox/runner.ts';
import type { Cache } from '../store/cache.ts';
import type { Builder, Installed, Located, Machine, ToolSearch } from './builder.ts';
import { builderOf, builders, languages } from './languages.ts';
import { librariesOf } from './libraries.ts';

/** The compilers and interpreters in use. */
export interface Tools {
  installed: Map<Builder, Installed>;
  commands: string[];
  /** The first line of `--version`, for each command that tells it. */
  versions: Record<string, string>;
  /** Changes with any of them, with the libraries that they can see, and with the back end. */
  digest: string;
  /** The same without paths and file times, so it is equal on machines that are set up alike. */
  portableDigest: string;
  /** Sentences for when they are not those that the assignment names. */
  notes: string[];
}

export interface FoundTools extends Pick<RunnerOptions, 'tools' | 'shared' | 'libraries'> {
  /** Tries each tool in a sandbox: so one that cannot run there is found before any grading. */
  open(runner: Runner): Promise<Tools>;
}

export async function findTools({ programs }: Assignment, search: ToolSearch): Promise<FoundTools> {
  const toolchains = Object.values(programs).flatMap((program) => program.toolchains);
  const lend = async (words: string[]) =>
    (await Promise.all(languages.map((each) => each.lend?.(words, search)))).filter((each) => each !== undefined);
  const located = new Map<Builder, Located>();
  for (const builder of builders) {
    const own = toolchains.filter((each) => builderOf(each) === builder);
    if (own.length > 0) located.set(builder, await builder.locate(own, { ...search, lend }));
  }
  const all = [...located.values()];
  const commands = [...new Set(all.flatMap((each) => each.commands))].sort();
  const paths: Record<string, string> = Object.assign({}, ...all.map((each) => each.paths));
  const tools = [...new Set(all.flatMap((each) => each.commands.map((name) => each.paths?.[name] ?? name)))].sort();
  return {
    tools,
    libraries: Object.assign({}, ...all.map(({ libraries }) => libraries)),
    shared: Object.assign({}, ...all.map(({ shared }) => shared)),
    async open(runner) {
      const libraries = librariesOf(tools);
      const machine = await machineOf(commands, runner, search.cache, libraries.stamp, paths);
      for (const name of all.flatMap(({ required = [] }) => required)) {
        if (name in machine.versions) continue;
        const { stderr } = await machine.probe([paths[name] ?? name, '--version']);
        throw new Error(`${name} cannot run under the ${runner.backEnd} back end: ${stderr.split('\n')[0]}`);
      }
      const installed = new Map<Builder, Installed>();
      for (const [builder, each] of located) installed.set(builder, await each.open(machine));
      const fingerprints = [...installed.values()].map(({ fingerprint }) => fingerprint);
      return {
        installed,
        commands,
        versions: machine.versions,
        digest: digestOf([machine.digest, fingerprints]),
        portableDigest: digestOf([runner.backEnd, process.arch, machine.versions, libraries.names, fingerprints]),
        notes: [...installed.values()].flatMap(({ note }) => note ?? []),
      };
    },
  };
}

export async function machineOf(
  commands: string[],
  runner: Runner,
  cache: Cache,
  libraries = '',
  paths: Record<string, string> = {},
): Promise<Machine> {
  const tools = commands.map((name) => paths[name] ?? name);
  const digest = digestOf([runner.backEnd, tools.map(toolStamp), libraries]);
  const probe: Machine['probe'] = (command) =>
    cache.remember(digestOf(['probe', digest, command]), async () => {
      const sandbox = await runner.open();
      const request = { command, env: { LC_ALL: 'C' }, limits: defaultBuildLimits };
      const { transcript } = await sandbox.run(request).finally(() => sandbox.close());
      if (transcript.ending.kind === 'time-limit') throw new Error(`${command.join(' ')} did not finish.`);
      return transcript;
    });
  const answers = await Promise.all(tools.map((name) => probe([name, '--version'])));
  const versions = answers.flatMap(({ ending, stdout }, index) =>
    ending.kind === 'exited' && ending.status === 0 ? [[commands[index], stdout.trim().split('\n')[0]?.trim()]] : [],
  );
  return { digest, probe, versions: Object.fromEntries(versions) };
}

/** Changes whenever the tool is replaced, without the cost of starting it. */
function toolStamp(name: string): string {
  const path = findTool(name);
  if (!path) return `${name} missing`;
  const { size, mtimeMs } = statSync(path);
  return `${name} ${realpathSync(path)} ${size} ${mtimeMs}`;
}
