import { type Limits, mebibyte } from '../../../model/limits.ts';
import type { FileSet } from '../../../model/text.ts';
import type { Framework } from '../../tester.ts';

export interface NodeFramework extends Framework {
  /** Of support/. The first is run. */
  support: string[];
  /** The name of its own configuration, which a suite may have among its files. */
  config: RegExp;
  env?: Record<string, string>;
  /** What it takes to start, and to load this many test files. */
  overhead(files: number): Partial<Limits>;
}

const kinds = ['javascript', 'typescript'];

/** The environments that comments or a configuration name, where they are packages of their own. */
function environments(files: FileSet): string[] {
  const named = Object.values(files).flatMap((text) => [
    ...text.matchAll(/(?:@(?:jest|vitest)-environment\s+|\b(?:testE|e)nvironment"?:\s*['"])(jsdom|happy-dom)\b/g),
  ]);
  return [...new Set(named.map(([, name]) => name as string))];
}

const vitest: NodeFramework = {
  kinds,
  requires: (files) => ['vitest', ...environments(files)],
  support: ['vitest-main.mjs', 'vitest-runner.mjs', 'reports.cjs'],
  config: /^vite(st)?\.config\.[cm]?[jt]s$/,
  // Vite's native tools would start threads for every core.
  env: { RAYON_NUM_THREADS: '1', ROLLDOWN_WORKER_THREADS: '1', ROLLDOWN_MAX_BLOCKING_THREADS: '2', GOMAXPROCS: '1' },
  overhead: (files) => ({
    cpuMs: 3000 + 1000 * files,
    wallMs: 15_000 + 3000 * files,
    memoryBytes: 384 * mebibyte,
    processes: 48,
  }),
};

const jest: NodeFramework = {
  kinds,
  requires: (files) => ['jest', ...environments(files).map((name) => `jest-environment-${name}`)],
  support: ['jest-main.cjs', 'jest-runner.cjs', 'jest-transform.cjs', 'reports.cjs'],
  config: /^jest\.config\.([cm]?js|json)$/,
  overhead: (files) => ({ cpuMs: 3000 + 500 * files, wallMs: 15_000 + 2000 * files, memoryBytes: 256 * mebibyte }),
};

export const frameworks: Record<string, NodeFramework> = { vitest, jest };
