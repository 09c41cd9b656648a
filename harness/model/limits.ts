export interface Limits {
  cpuMs: number;
  wallMs: number;
  memoryBytes: number;
  /** For stdout, and for stderr apart from it. */
  outputBytes: number;
  /** For all that the program writes to its working folder. */
  fileBytes: number;
  processes: number;
}

export const mebibyte = 1024 * 1024;

export const defaultLimits: Limits = {
  cpuMs: 2000,
  wallMs: 6000,
  memoryBytes: 256 * mebibyte,
  outputBytes: mebibyte,
  fileBytes: 16 * mebibyte,
  processes: 32,
};

export const defaultBuildLimits: Limits = {
  cpuMs: 30_000,
  wallMs: 90_000,
  memoryBytes: 1024 * mebibyte,
  outputBytes: mebibyte,
  fileBytes: 256 * mebibyte,
  processes: 64,
};

export const noLimits: Limits = { cpuMs: 0, wallMs: 0, memoryBytes: 0, outputBytes: 0, fileBytes: 0, processes: 0 };

function combined(limits: Limits, other: Partial<Limits>, how: (a: number, b: number) => number): Limits {
  const keys = Object.keys(noLimits) as (keyof Limits)[];
  return { ...limits, ...Object.fromEntries(keys.map((key) => [key, how(limits[key], other[key] ?? 0)])) };
}

export const raisedTo = (limits: Limits, least: Partial<Limits> = {}): Limits => combined(limits, least, Math.max);
export const raisedBy = (limits: Limits, extra: Partial<Limits>): Limits => combined(limits, extra, (a, b) => a + b);

export const shortestCpuMs = 250;
export const shortestWallMs = 750;

export const shorteningRule = `This program ran out of time on every case. A few were given the whole time limit, and the others a quarter of it (at least ${shortestCpuMs / 1000} s). Once it finishes any case, all get the whole limit.`;
