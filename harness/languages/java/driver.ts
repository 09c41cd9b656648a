import { posix } from 'node:path';
import type { Sandbox } from '../../sandbox/runner.ts';
import { type StepRunner, succeeded } from '../build-step.ts';
import { supportFile } from '../runtimes/support.ts';
import type { Jdk } from './find.ts';
import { type JavaSource, qualified } from './sources.ts';

const parts = ['Driver', 'Case', 'Describe', 'Fit', 'Held', 'Json', 'Loader', 'Members', 'Numbers', 'Stop'];

/** Gives the class path of the driver in a sandbox. Nothing of a student's goes into it, so the cache serves everybody. */
export async function compileDriver(
  steps: StepRunner,
  jdk: Jdk,
  jvmFlags: string[],
): Promise<(sandbox: Sandbox) => Promise<string>> {
  const files = Object.fromEntries(
    parts.map((name) => [`${name}.java`, { content: supportFile(`java/${name}.java`) }]),
  );
  // Otherwise the first + of two strings takes some 30 ms.
  const flags = [...jvmFlags, '-XDstringConcat=inline', '-proc:none', '-d', '.'];
  const compiled = await steps.run({
    inputs: ['java driver', flags, Object.values(files).map(({ content }) => content.toString())],
    request: () => ({ command: [jdk.javac, ...flags, ...Object.keys(files)], files, collect: 'all' }),
  });
  if (!succeeded(compiled))
    throw new Error(`The driver for Java's call cases did not compile: ${compiled.log.trim() || compiled.ending.kind}`);
  const classes = Object.entries(compiled.made).filter(([path]) => path.endsWith('.class'));
  return async (sandbox) => {
    const paths = await Promise.all(classes.map(([path, { content }]) => sandbox.install(`java/${path}`, content)));
    return posix.join(paths[0] as string, '../..');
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
