import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../../model/digest.ts';
import { mebibyte } from '../../model/limits.ts';
import type { ToolSearch } from '../builder.ts';
import { type Lending, quoted } from '../commands/surroundings.ts';
import { findPackages } from './find.ts';

/** tsx starts a thread for its loader, and esbuild. */
const overhead = { cpuMs: 2000, wallMs: 4000, memoryBytes: 192 * mebibyte, processes: 40 };

/** Node finds the course's node_modules, and `tsx` runs. */
export async function lend(words: string[], { course }: ToolSearch): Promise<Lending | undefined> {
  const own = course && join(course, 'node_modules');
  const hasOwn = own && existsSync(own) && words.some((word) => ['node', 'npx', 'tsx'].includes(word));
  const tsx = words.includes('tsx') ? findPackages(['tsx'], course) : undefined;
  if (!hasOwn && !tsx) return undefined;
  const lock = hasOwn && join(own, '.package-lock.json');
  return {
    fingerprint: [tsx?.versions ?? null, lock && existsSync(lock) ? digestOf(readFileSync(lock, 'utf8')) : null],
    ...(hasOwn && {
      libraries: { node_modules: own },
      first: (sandbox) => `test -e node_modules || ln -s ${quoted(sandbox.sharedPath('node_modules'))} node_modules`,
    }),
    ...(tsx && {
      paths: { node: process.execPath },
      overhead,
      // Its own command listens on a socket, which no sandbox allows. Its loader does the same work without.
      standIns(sandbox) {
        const loader = quoted(join(tsx.pathsIn(sandbox, ['tsx']).tsx as string, 'dist/loader.mjs'));
        return {
          tsx: `GOMAXPROCS=1 TSX_DISABLE_CACHE=1 exec ${quoted(process.execPath)} --v8-pool-size=1 --import ${loader} "$@"`,
          npx: 'while case $1 in -*) ;; *) false ;; esac; do shift; done\nPATH=$PATH:$PWD/node_modules/.bin\nexec "$@"',
        };
      },
    }),
  };
}
