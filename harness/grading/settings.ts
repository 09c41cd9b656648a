import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { findCourse } from '../assignment/course.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { Cores } from '../sandbox/cores.ts';
import { type Cache, DiskCache, defaultCacheDir, noCache } from '../store/cache.ts';
import type { CourseOptions, RunOptions } from './options.ts';

/** The options of a run, with every default applied. A command resolves them once, and hands these on. */
export interface RunSettings extends Pick<RunOptions, 'runner' | 'supervisor' | 'compiler' | 'signal'> {
  /** Where libraries are looked for first. */
  course?: string;
  cacheDir: string;
  /** `noCache` where nothing is to be reused. */
  cache: Cache;
  cores: Cores;
  locatesCrashes: boolean;
}

export async function resolveRun(options: RunOptions): Promise<RunSettings> {
  const { runner, supervisor, compiler, signal, jobs, locateCrashes = true } = options;
  const cacheDir = await prepareCacheDir(options);
  const cache = options.cache === false ? noCache : new DiskCache(cacheDir);
  // A program and its supervisor both sleep for part of every turn, so a few more jobs than cores keep them all busy.
  const cores = new Cores(jobs ?? availableParallelism() + Math.min(availableParallelism(), 2));
  const course = options.course ? resolve(options.course) : await findCourse(process.cwd()).catch(() => undefined);
  return { course, runner, supervisor, compiler, signal, cacheDir, cache, cores, locatesCrashes: locateCrashes };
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
