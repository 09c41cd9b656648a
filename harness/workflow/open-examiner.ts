import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { findCompilers } from '../build/compilers.ts';
import { Shortcuts, sharedHeaders } from '../build/shortcuts.ts';
import { identifyTools, type Tools, toolNames } from '../build/tools.ts';
import { Examiner } from '../examine/examiner.ts';
import type { Suite } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { Cores } from '../run/cores.ts';
import type { Runner } from '../run/runner.ts';
import { type Cache, DiskCache, defaultCacheDir, noCache } from '../store/cache.ts';
import { HeaderStore } from '../store/header-store.ts';
import { chooseRunner, type Isolation } from './choose-runner.ts';
import type { CourseOptions, RunOptions } from './options.ts';

export interface Premises {
  isolation: Isolation;
  /** The folders that programs must not read. */
  secret: string[];
  cache: Cache;
  cores: Cores;
  /** What evidence is keyed by in place of `tools.digest`, so that it holds on other machines. */
  digestOfTools?(tools: Tools, runner: Runner): string;
}

/** An examiner on this machine, with its back end probed and its tools identified. */
export async function openExaminer(suite: Suite, options: RunOptions, premises: Premises): Promise<Examiner> {
  const { isolation, secret, cache, cores, digestOfTools } = premises;
  const compilers = findCompilers(suite.assignment, options.compiler);
  const names = toolNames(suite.assignment, compilers);
  const cacheDir = await prepareCacheDir(options);
  const headers = options.cache === false ? undefined : await HeaderStore.open(cacheDir);
  const runner = await chooseRunner(options, isolation, {
    cacheDir,
    tools: names,
    secret: [...secret, cacheDir],
    shared: headers && { [sharedHeaders]: headers.folder },
  });
  try {
    const tools = await identifyTools(names, compilers, runner, cache);
    const digest = digestOfTools?.(tools, runner) ?? tools.digest;
    return new Examiner(suite, runner, { ...tools, digest }, cache, cores, {
      shortcuts: options.cache === false ? undefined : new Shortcuts(tools, cache, headers),
      locatesCrashes: options.locateCrashes ?? true,
    });
  } catch (error) {
    await runner.close();
    throw error;
  }
}

/** A program and its supervisor both sleep for part of every turn, so a few more jobs than cores keep them all busy. */
export function coresFor({ jobs }: RunOptions): Cores {
  const cores = availableParallelism();
  return new Cores(jobs ?? cores + Math.min(cores, 2));
}

export async function openCache(options: RunOptions): Promise<Cache> {
  const cacheDir = await prepareCacheDir(options);
  return options.cache === false ? noCache : new DiskCache(cacheDir);
}

export async function prepareCacheDir({ cacheDir }: CourseOptions): Promise<string> {
  const folder = resolve(cacheDir ?? defaultCacheDir());
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch (error) {
    throw new DiagnosticError({
      message: `The cache folder cannot be made: ${messageOf(error)}`,
      fix: 'Choose another with --cache-dir.',
    });
  }
}
