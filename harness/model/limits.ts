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

export const shortestCpuMs = 250;
export const shortestWallMs = 750;

export const shorteningRule = `This program ran out of time on every case. A few were given the whole time limit, and the others a quarter of it (at least ${shortestCpuMs / 1000} s). Once it finishes any case, all get the whole limit.`;
