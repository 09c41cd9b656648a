import { type BackEndHealth, doctor } from '../authoring/doctor.ts';
import type { CourseOptions } from '../grading/options.ts';
import type { BackEnd } from '../model/evidence.ts';
import { exitStatus } from './exit-status.ts';
import { paragraph, print } from './terminal.ts';

const protections: Record<BackEnd, string> = {
  direct: 'No isolation: a program can do whatever you can. For your own code only.',
  isolated:
    'No network, and no view of the course, the reports, your home folder or other students. `grade` uses this.',
  container:
    'Programs run as an unprivileged user, with no network and no access to the course or the reports. For use inside Docker.',
};

export async function doctorCommand(flags: CourseOptions & { format: 'text' | 'json' }): Promise<number> {
  const health = await doctor(flags);
  if (flags.format === 'json') {
    print(JSON.stringify(health, null, 2));
    return exitStatus.done;
  }
  print(`gradecase ${health.gradecase} on Node ${health.node}\nCache: ${health.cacheDir}\n\nTools`);
  for (const { name, neededFor, version } of health.tools)
    print(`  ${name.padEnd(9)}${version ?? `not installed (needed for ${neededFor})`}`);
  print('\nBack ends (choose with --runner)');
  for (const backEnd of health.backEnds) {
    print(`  ${backEnd.name}: ${backEnd.works ? 'works' : 'DOES NOT WORK HERE'}`);
    print(paragraph(describe(backEnd), 4));
  }
  if (!health.backEnds.some(({ name, works }) => works && name !== 'direct'))
    print('\nTo check your own work, direct is enough.');
  for (const { name, tools, libraries, notes, problems } of health.assignments ?? []) {
    print(`\n${name}: ${problems.length > 0 ? 'SOMETHING IS MISSING' : 'has all that it needs'}`);
    for (const line of [
      ...Object.entries(tools).map(([tool, version]) => `${tool.padEnd(8)} ${version}`),
      ...libraries,
    ])
      print(`  ${line}`);
    // A command is copied, so it is not wrapped.
    for (const sentence of [...notes, ...problems]) print(`  ${sentence}`);
  }
  return exitStatus.done;
}

function describe(backEnd: BackEndHealth): string {
  if (!backEnd.works) return `${backEnd.why}\nFix: ${backEnd.fix}`;
  const waits = backEnd.seesWaits
    ? 'Sees when a program waits for input.'
    : 'Infers from silence that a program waits for input.';
  return `${protections[backEnd.name]}\n${waits}`;
}
