import { findCourse } from '../assignment/course.ts';
import type { CourseOptions } from '../grading/options.ts';
import { prepareCacheDir } from '../grading/settings.ts';
import { languages } from '../languages/languages.ts';
import { machineOf } from '../languages/tools.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { type BackEnd, backEnds } from '../model/evidence.ts';
import { createRunner } from '../sandbox/create-runner.ts';
import { findTool } from '../sandbox/find-tool.ts';
import type { Runner } from '../sandbox/runner.ts';
import { noCache } from '../store/cache.ts';
import { packageVersion } from '../store/package-files.ts';
import { type AssignmentHealth, courseHealth } from './course-health.ts';

export interface Health {
  gradecase: string;
  node: string;
  cacheDir: string;
  /** A tool that is not installed has no version. */
  tools: { name: string; neededFor: string; version?: string }[];
  backEnds: BackEndHealth[];
  /** Those of the course, where there is one. */
  assignments?: AssignmentHealth[];
  /** What they need, and is missing. */
  problems: string[];
}

export type BackEndHealth = { name: BackEnd } & (
  | { works: true; seesWaits: boolean }
  | { works: false; why: string; fix: string }
);

const languageTools: Record<string, string> = Object.assign({}, ...languages.map(({ tools }) => tools));
const sandboxTools = { bwrap: 'the isolated back end' };

/** What is installed, and which back ends work. Each is really started. */
export async function doctor(options: CourseOptions = {}): Promise<Health> {
  const cacheDir = await prepareCacheDir(options);
  const course = await findCourse(process.cwd(), options.course).catch((error) => {
    if (options.course) throw error;
    return undefined;
  });
  const wanted = course ? sandboxTools : { ...languageTools, ...sandboxTools };
  const installed = Object.keys(wanted).filter((name) => findTool(name));
  const start = (backEnd: BackEnd, tools: string[] = []): Promise<Runner> =>
    createRunner({ backEnd, cacheDir, tools, secret: [cacheDir] });

  const direct = await start('direct', installed);
  const { versions } = await machineOf(installed, direct, noCache).finally(() => direct.close());
  const assignments = course ? await courseHealth(course, (tools) => start('direct', tools)) : undefined;
  const healths: BackEndHealth[] = [];
  for (const name of backEnds) healths.push(await healthOf(name, start(name)));

  return {
    gradecase: packageVersion,
    node: process.version,
    cacheDir,
    tools: Object.entries(wanted).map(([name, neededFor]) => ({ name, neededFor, version: versions[name] })),
    backEnds: healths,
    assignments,
    problems: [...new Set(assignments?.flatMap(({ problems }) => problems))],
  };
}

async function healthOf(name: BackEnd, starting: Promise<Runner>): Promise<BackEndHealth> {
  try {
    const runner = await starting;
    await runner.close();
    return { name, works: true, seesWaits: runner.seesWaits };
  } catch (error) {
    const [diagnostic] = error instanceof DiagnosticError ? error.diagnostics : [];
    if (!diagnostic) throw error;
    return { name, works: false, why: diagnostic.message, fix: diagnostic.fix };
  }
}
