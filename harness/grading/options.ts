import type { BackEnd } from '../model/evidence.ts';

export interface CourseOptions {
  /** By default, the nearest folder upward that has cases/. */
  course?: string;
  /** Moves every cache. */
  cacheDir?: string;
}

export interface RunOptions extends CourseOptions {
  runner?: BackEnd;
  /** False runs programs on execa alone, which cannot see when they wait. It implies the direct back end. */
  supervisor?: boolean;
  /** How many programs run at once; by default, a few more than the cores. */
  jobs?: number;
  /** False reuses nothing from earlier runs, and takes no shortcut in building or running. */
  cache?: boolean;
  /** False does not rerun a crash under the sanitizers or look for warnings. No verdict depends on those. */
  locateCrashes?: boolean;
  /** A C++ compiler to use in place of the assignment's. */
  compiler?: string;
  /** Stops the work, and all that it started. */
  signal?: AbortSignal;
}

export interface QueueOptions {
  /** A Redis server's address, redis://HOST:PORT. Its workers then examine the submissions. */
  queue?: string;
  /** Seconds after which a silent worker's submissions go to another. */
  queueTimeout?: number;
  /** The id of the toolchain that workers must have; by default, this machine's. */
  toolchain?: string;
  /** Told at once of what should not wait for the end, such as a worker that is refused. */
  onNotice?(sentence: string): void;
}
