import type { Assignment } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { defaultBuildLimits } from '../model/limits.ts';
import type { Runner } from '../run/runner.ts';
import type { Cache } from '../store/cache.ts';
import { type Compilers, toolStamp, toolsOf } from './compilers.ts';

/** The compilers and interpreters in use. */
export interface Tools {
  compilers: Compilers;
  /** The first line of each one's `--version`. */
  versions: Record<string, string>;
  /** Changes with any of them, and with the back end. */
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
  const versions = await cache.remember(digestOf(['versions', stamps]), async () => {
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
        else if (Object.values(compilers).some((compiler) => compiler.name === name)) {
          throw new Error(
            `${name} cannot run under the ${runner.backEnd} back end: ${transcript.stderr.split('\n')[0]}`,
          );
        }
      }
      return found;
    } finally {
      await sandbox.close();
    }
  });
  return { compilers, versions, digest: digestOf([stamps, versions, compilers]) };
}
