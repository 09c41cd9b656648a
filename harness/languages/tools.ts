import type { Assignment } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { defaultBuildLimits } from '../model/limits.ts';
import type { Runner, Sandbox } from '../sandbox/runner.ts';
import type { Cache } from '../store/cache.ts';
import { type Compilers, toolStamp, toolsOf } from './c-cpp/compilers.ts';
import { zeroingChoices } from './c-cpp/repeatable.ts';
import { type Libraries, librariesOf } from './libraries.ts';

/** The compilers and interpreters in use. */
export interface Tools {
  compilers: Compilers;
  /** The first line of each one's `--version`. */
  versions: Record<string, string>;
  libraries: Libraries;
  /** Changes with any of them, with the libraries that they can see, and with the back end. */
  digest: string;
}

export function toolNames({ programs }: Assignment, compilers: Compilers): string[] {
  const commands = Object.values(programs).flatMap(({ toolchains }) =>
    toolchains.flatMap((each) => (each.kind === 'commands' ? toolsOf(each) : [])),
  );
  return [...new Set([...Object.values(compilers).map(({ name }) => name), ...commands])].sort();
}

/** Asks each tool for its version, in a sandbox: so one that cannot run there is found before any grading. */
export async function identifyTools(
  names: string[],
  compilers: Compilers,
  runner: Runner,
  cache: Cache,
): Promise<Tools> {
  const stamps = digestOf([runner.backEnd, names.map(toolStamp)]);
  const chosen = Object.values(compilers).map(({ name }) => name);
  const { versions, zeroing } = await cache.remember(digestOf(['tools', stamps, chosen, zeroingChoices]), async () => {
    const sandbox = await runner.open();
    try {
      const found: Record<string, string> = {};
      for (const name of names) {
        const { transcript } = await sandbox.run({
          command: [name, '--version'],
          env: { LC_ALL: 'C' },
          limits: defaultBuildLimits,
        });
        const works = transcript.ending.kind === 'exited' && transcript.ending.status === 0;
        if (works) found[name] = transcript.stdout.split('\n')[0]?.trim() ?? '';
        else if (chosen.includes(name)) {
          throw new Error(
            `${name} cannot run under the ${runner.backEnd} back end: ${transcript.stderr.split('\n')[0]}`,
          );
        }
      }
      const zeroing: Record<string, string[]> = {};
      for (const name of chosen) zeroing[name] = await zeroingFor(name, sandbox);
      return { versions: found, zeroing };
    } finally {
      await sandbox.close();
    }
  });
  const asked: Compilers = Object.fromEntries(
    Object.entries(compilers).map(([kind, each]) => [kind, { ...each, zeroing: zeroing[each.name] }]),
  );
  const libraries = librariesOf(names);
  return { compilers: asked, versions, libraries, digest: digestOf([stamps, versions, asked, libraries.stamp]) };
}

/** A flag that a compiler only warns of would be a warning in every student's build. */
async function zeroingFor(compiler: string, sandbox: Sandbox): Promise<string[]> {
  for (const flags of zeroingChoices) {
    const command = [compiler, ...flags, '-fsyntax-only', '-x', 'c', '-'];
    const { ending, stderr } = (await sandbox.run({ command, limits: defaultBuildLimits })).transcript;
    if (ending.kind !== 'exited') throw new Error(`${compiler} did not finish a trial: ${ending.kind}.`);
    if (ending.status === 0 && stderr === '') return flags;
  }
  return [];
}
