import { readFileSync } from 'node:fs';
import type { Sandbox } from '../../sandbox/runner.ts';
import { builtFile } from '../../store/package-files.ts';

const contents = new Map<string, Buffer>();

/** A file of `languages/<language>/support/`, named `<language>/<file>`. */
export function supportFile(name: string): Buffer {
  if (!contents.has(name)) contents.set(name, readFileSync(builtFile(`support/${name}`)));
  return contents.get(name) as Buffer;
}

/** Gives its path in the sandbox. */
export function installSupport(sandbox: Sandbox, name: string): Promise<string> {
  return sandbox.install(`support/${name}`, supportFile(name));
}
