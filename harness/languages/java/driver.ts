import { posix } from 'node:path';
import type { Sandbox } from '../../sandbox/runner.ts';
import { type StepRunner, succeeded } from '../build-step.ts';
import { supportFile } from '../runtimes/support.ts';
import type { Jdk } from './find.ts';
import { type JavaSource, qualified } from './sources.ts';

const parts = ['Driver', 'Case', 'Describe', 'Fit', 'Held', 'Json', 'Loader', 'Members', 'Numbers', 'Stop'];

type ClassPath = (sandbox: Sandbox) => Promise<string>;

export async function compileDriver(steps: StepRunner, jdk: Jdk, jvmFlags: string[]): Promise<ClassPath> {
  return (await compileSupport(steps, jdk, jvmFlags, parts)).path;
}

/** Compiles these files of support/. Nothing of a student's goes into them, so the cache serves everybody. */
export async function compileSupport(
  steps: StepRunner,
  jdk: Jdk,
  jvmFlags: string[],
  names: string[],
  library?: { digest?: string; path: ClassPath },
): Promise<{ key: string; path: ClassPath }> {
  const files = Object.fromEntries(
    names.map((name) => [`${name}.java`, { content: supportFile(`java/${name}.java`) }]),
  );
  // Otherwise the first + of two strings takes some 30 ms.
  const flags = [...jvmFlags, '-XDstringConcat=inline', '-proc:none', '-d', '.'];
  const compiled = await steps.run({
    inputs: [
      'java support',
      flags,
      Object.values(files).map(({ content }) => content.toString()),
      library?.digest ?? '',
    ],
    request: async (sandbox) => ({
      command: [jdk.javac, ...flags, ...(library ? ['-cp', await library.path(sandbox)] : []), ...Object.keys(files)],
      files,
      collect: 'all',
    }),
  });
  const { key, log, ending, made } = compiled;
  if (!succeeded(compiled)) throw new Error(`Our ${names[0]}.java did not compile: ${log.trim() || ending.kind}`);
  const classes = Object.entries(made).filter(([path]) => path.endsWith('.class'));
  return {
    key,
    async path(sandbox) {
      const paths = await Promise.all(
        classes.map(([path, { content }]) => sandbox.install(`java/${key.slice(0, 16)}/${path}`, content)),
      );
      return posix.join(paths[0] as string, '../..');
    },
  };
}

/** The top-level classes, in the order in which a function or a class is looked for. */
export function calledClasses(sources: JavaSource[]): string[] {
  const rank = ({ isFirst, owner }: JavaSource): number => (isFirst ? 0 : owner === 'student' ? 1 : 2);
  return sources
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((source) => {
      const prefix = qualified(source, '.', sources).slice(0, -1);
      const names = new Set([posix.basename(source.path, '.java'), ...source.types.map(({ name }) => name)]);
      return [...names].map((name) => prefix + name);
    });
}
