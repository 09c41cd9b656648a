import { type AuthorFunction, type Comparison, tolerances } from '../model/assignment.ts';
import type { Limits } from '../model/limits.ts';
import type { Folder } from '../yaml/folder.ts';
import type { Placed } from '../yaml/shapes.ts';
import type { Settings } from './settings-schema.ts';

export type MergedSettings = Omit<Settings, 'origin'>;

/** The last layer is the nearest, and wins key by key. */
export function mergeSettings(layers: MergedSettings[]): MergedSettings {
  const merge = (objects: (object | undefined)[]) => Object.assign({}, ...objects);
  return {
    ...merge(layers),
    limits: merge(layers.map(({ limits }) => limits)),
    compare: merge(layers.map(({ compare }) => compare)),
  };
}

export function limitsOf(written: NonNullable<Settings['limits']>, defaults: Limits): Limits {
  const cpuMs = written.cpu ?? defaults.cpuMs;
  return {
    cpuMs,
    // More processor time would be no use if the clock ran out first.
    wallMs: written.wall ?? Math.max(defaults.wallMs, 3 * cpuMs),
    memoryBytes: written.memory ?? defaults.memoryBytes,
    outputBytes: written.output ?? defaults.outputBytes,
    fileBytes: written.files ?? defaults.fileBytes,
    processes: written.processes ?? defaults.processes,
  };
}

export function comparisonOf(written: NonNullable<Settings['compare']>, folder: Folder): Comparison {
  const { view, checker, numbers, stderr = false, files = [], ignore = [] } = written;
  return {
    stdout: written.stdout ?? (view !== undefined || checker === undefined),
    stderr,
    files,
    ignore: tolerances.filter((tolerance) => ignore.includes(tolerance)),
    ...(numbers && { numbers }),
    ...(view && { view: functionIn(folder, view) }),
    ...(checker && { checker: functionIn(folder, checker) }),
  };
}

/** Confirms the function's file, and gives its path from the course. */
export function functionIn(folder: Folder, { value: { file, name }, place }: Placed<AuthorFunction>): AuthorFunction {
  folder.confirm({ value: file, place });
  return { file: `${folder.path}/${file}`, name };
}
