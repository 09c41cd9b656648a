import { listAssignments } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { commandsIn, type Needs, needsOf, offersOf, packageFor, toolchainsOf } from '../languages/needs.ts';
import { findTools } from '../languages/tools.ts';
import type { Assignment, Program } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { findTool } from '../sandbox/find-tool.ts';
import type { Runner } from '../sandbox/runner.ts';
import { noCache } from '../store/cache.ts';
import { isBundle } from '../store/package-files.ts';

/** What one assignment needs, and what of that this machine has. */
export interface AssignmentHealth {
  name: string;
  /** The first line of `--version`, by command. */
  tools: Record<string, string>;
  libraries: string[];
  /** Each says what is missing, and how to install it. */
  problems: string[];
  /** For versions other than those that it names. */
  notes: string[];
  /** How to set up a runner of GitHub's. */
  needs?: Pick<Needs, 'versions' | 'github' | 'install'>;
}

type StartRunner = (tools: string[]) => Promise<Runner>;

export async function courseHealth(course: string, start: StartRunner): Promise<AssignmentHealth[]> {
  const healths: AssignmentHealth[] = [];
  for (const name of await listAssignments(course)) {
    const health: AssignmentHealth = { name, tools: {}, libraries: [], problems: [], notes: [] };
    healths.push(health);
    const assignment = await loadAssignment(course, name).catch(() => undefined);
    if (assignment) await examine(health, course, assignment, start);
    else health.problems.push(`It cannot be read. \`gradecase verify ${name}\` says why.`);
  }
  return healths;
}

async function examine(health: AssignmentHealth, course: string, assignment: Assignment, start: StartRunner) {
  // One kind at a time, and none as a mere choice, so that all that is missing is told at once.
  const toolchains = toolchainsOf(assignment).map(({ when: _, ...toolchain }) => toolchain);
  const [program] = Object.values(assignment.programs) as [Program];
  for (const kind of new Set(toolchains.map((each) => each.kind))) {
    const own = toolchains.filter((each) => each.kind === kind);
    const part = { ...assignment, programs: { main: { ...program, toolchains: own } } };
    try {
      const found = await findTools(part, { assignment, course, cache: noCache });
      const runner = await start(found.tools);
      const { versions, notes, commands } = await found.open(runner).finally(() => runner.close());
      Object.assign(health.tools, versions);
      health.notes.push(...notes);
      health.libraries.push(...(await offersOf(part, course)).flatMap(({ libraries }) => libraries));
      for (const name of commandsIn(own).filter(
        (each) => packageFor(each) && !commands.includes(each) && !findTool(each),
      )) {
        health.problems.push(
          `${name} was not found. On Ubuntu, Debian or WSL run \`sudo apt install ${packageFor(name)}\`.`,
        );
      }
    } catch (error) {
      const diagnostics =
        error instanceof DiagnosticError ? error.diagnostics : [{ message: messageOf(error), fix: '' }];
      health.problems.push(...diagnostics.map(({ message, fix }) => `${message} ${fix}`.trim()));
    }
  }
  const { versions, github, install } = await needsOf({ assignment, course, isBundle: isBundle(course) });
  health.needs = { versions, github, install };
}
