import { prepareCacheDir } from '../grading/grader.ts';
import type { CourseOptions } from '../grading/options.ts';
import { installAdvice } from '../languages/c-cpp/compilers.ts';
import { identifyTools } from '../languages/tools.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { type BackEnd, backEnds } from '../model/evidence.ts';
import type { Limits } from '../model/limits.ts';
import { createRunner } from '../sandbox/create-runner.ts';
import { findTool } from '../sandbox/find-tool.ts';
import type { Runner } from '../sandbox/runner.ts';
import { noCache } from '../store/cache.ts';
import { packageVersion } from '../store/package-files.ts';

export interface Health {
  gradecase: string;
  node: string;
  cacheDir: string;
  /** A tool that is not installed has no version. */
  tools: { name: string; neededFor: string; version?: string }[];
  backEnds: BackEndHealth[];
  /** What stops C++ from being checked here at all. */
  problems: string[];
}

export type BackEndHealth = { name: BackEnd } & (
  | { works: true; seesWaits: boolean; enforces: (keyof Limits)[] }
  | { works: false; why: string; fix: string }
);

const knownTools = {
  'g++': 'C++',
  'clang++': 'C++, in place of g++',
  gcc: 'C',
  bwrap: 'the isolated back end',
  python3: 'assignments in Python',
  javac: 'assignments in Java',
};

/** What is installed, and which back ends work. Each is really started. */
export async function doctor(options: CourseOptions = {}): Promise<Health> {
  const cacheDir = await prepareCacheDir(options);
  const installed = Object.keys(knownTools).filter((name) => findTool(name));
  const start = (backEnd: BackEnd, tools: string[] = []): Promise<Runner> =>
    createRunner({ backEnd, cacheDir, tools, secret: [cacheDir] });

  const direct = await start('direct', installed);
  const { versions } = await identifyTools(installed, {}, direct, noCache).finally(() => direct.close());
  const healths: BackEndHealth[] = [];
  for (const name of backEnds) healths.push(await healthOf(name, start(name)));

  const hasCompiler = ['g++', 'clang++', 'c++'].some((name) => findTool(name));
  return {
    gradecase: packageVersion,
    node: process.version,
    cacheDir,
    tools: Object.entries(knownTools).map(([name, neededFor]) => ({ name, neededFor, version: versions[name] })),
    backEnds: healths,
    problems: hasCompiler ? [] : [`No C++ compiler was found. ${installAdvice}`],
  };
}

async function healthOf(name: BackEnd, starting: Promise<Runner>): Promise<BackEndHealth> {
  try {
    const runner = await starting;
    await runner.close();
    return { name, works: true, seesWaits: runner.seesWaits, enforces: runner.enforces };
  } catch (error) {
    const [diagnostic] = error instanceof DiagnosticError ? error.diagnostics : [];
    if (!diagnostic) throw error;
    return { name, works: false, why: diagnostic.message, fix: diagnostic.fix };
  }
}
