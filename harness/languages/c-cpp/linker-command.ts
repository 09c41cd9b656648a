import { existsSync, realpathSync } from 'node:fs';
import { type StepRunner, succeeded } from '../build-step.ts';
import { workFiles } from '../built.ts';

/** Stands for the objects, in the command that is given. */
export const placeholder = 'objects.o';

/**
 * How the compiler would start `ld.<linker>` to make `program`, so that a link can spare the two processes in between.
 * `command` is the compiler and its flags.
 */
export async function linkerCommand(
  steps: StepRunner,
  [compiler = '', ...flags]: string[],
  linker: string,
): Promise<string[] | undefined> {
  const command = [compiler, '-###', placeholder, ...flags, '-o', 'program'];
  const outcome = await steps.run({
    inputs: command,
    request: () => ({ command, files: workFiles({ [placeholder]: '' }) }),
  });
  const [line, ...others] = outcome.log.split('\n').filter((each) => each.startsWith(' '));
  if (!succeeded(outcome) || !line || others.length > 0 || line.includes('\\')) return undefined;
  const [tool = '', ...words] = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([bare, quoted]) => quoted ?? bare);
  // gold lists a folder each time that it is named, and gcc has three names for the largest.
  const folders = words.map(
    (word) => word.startsWith('-L/') && existsSync(word.slice(2)) && realpathSync.native(word.slice(2)),
  );
  const kept = words.filter(
    (word, index) => !word.startsWith('-fuse-ld=') && (!folders[index] || folders.indexOf(folders[index]) === index),
  );
  // It would list them twice more as its own defaults.
  const own = linker === 'gold' ? ['-nostdlib'] : [];
  return [tool.endsWith('/collect2') ? `ld.${linker}` : tool, ...own, ...kept];
}
