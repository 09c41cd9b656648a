import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { findCompilers } from '../languages/c-cpp/compilers.ts';
import { HeaderStore } from '../languages/c-cpp/header-store.ts';
import { Shortcuts, sharedHeaders } from '../languages/c-cpp/shortcuts.ts';
import { identifyTools, type Tools, toolNames } from '../languages/tools.ts';
import type { TestPlan } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { Cores } from '../sandbox/cores.ts';
import type { Runner } from '../sandbox/runner.ts';
import { type Cache, DiskCache, defaultCacheDir, noCache } from '../store/cache.ts';
import { chooseRunner, type Isolation } from './choose-runner.ts';
import { Examiner } from './examiner.ts';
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
export async function openExaminer(plan: TestPlan, options: RunOptions, premises: Premises): Promise<Examiner> {
  const { isolation, secret, cache, cores, digestOfTools } = premises;
  const compilers = findCompilers(plan.assignment, options.compiler);
  const names = toolNames(plan.assignment, compilers);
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
    return new Examiner(plan, runner, { ...tools, digest }, cache, cores, {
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
