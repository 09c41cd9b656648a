import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { defaultLimits } from '../../model/limits.ts';
import { lacks, scratch } from '../../testing/system.ts';

export const isRoot = process.getuid() === 0;
export const isLinux = process.platform === 'linux';
export const cacheDir = await scratch();

const built = join(await scratch(), 'sample');
await execa('cc', ['-pthread', '-o', built, fileURLToPath(new URL('sample.c', import.meta.url))]);
export const sampleBytes = readFileSync(built);

export const canIsolate = isLinux && !lacks('bwrap');
export const canContain = isLinux && isRoot;
if (!canContain) process.stderr.write('SKIPPED: the tests of the container back end, which need root on Linux.\n');

/** A wall limit that a loaded machine will not reach. */
export const limitsWith = (limits) => ({ ...defaultLimits, cpuMs: 20_000, wallMs: 25_000, ...limits });

export const file = (text) => ({ content: Buffer.from(text) });

export const turns = (text, answer = 'stop', more = {}) => ({
  typing: 'turns',
  text,
  needsTurns: true,
  whenExhausted: async () => answer,
  bytesAfterClose: 1000,
  ...more,
});

export async function processesNamed(marker) {
  const { stdout } = await execa('ps', ['-A', '-ww', '-o', 'args=']);
  return stdout.split('\n').filter((line) => line.includes(marker));
}
