import { offersOf } from '../languages/needs.ts';
import type { Tools } from '../languages/tools.ts';
import type { Assignment } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { list } from '../text/words.ts';

/** A machine's toolchain for one assignment, with no paths or file times: so machines set up alike have equal ones. */
export interface Toolset {
  /** Such as `linux x64`. One version of a compiler gives `long double` another size on another processor. */
  machine: string;
  /** By command. Empty for a tool that tells none. */
  versions: Record<string, string>;
  /** Each with its version. Absent where the assignment requires none. */
  libraries?: string[];
  /** For when these are not the tools that the assignment names. */
  notes?: string[];
}

export async function toolsetOf(
  { commands, versions, notes }: Tools,
  assignment: Assignment,
  course: string | undefined,
): Promise<Toolset> {
  const libraries = (await offersOf(assignment, course)).flatMap((each) => each.libraries);
  return {
    ...(libraries.length > 0 && { libraries }),
    machine: `${process.platform} ${process.arch}`,
    versions: Object.fromEntries(commands.map((name) => [name, versions[name] ?? ''])),
    notes,
  };
}

/** Short enough to type after --toolchain. */
export function toolsetId(toolset: Toolset): string {
  return digestOf(toolset).slice(0, 12);
}

/** A sentence for each way in which a worker's toolset is not the run's. */
export function differences(worker: Toolset, run: Toolset): string[] {
  const named = ({ versions }: Toolset, name: string): string =>
    name in versions ? versions[name] || name : `no ${name}`;
  const pairs = Object.keys({ ...run.versions, ...worker.versions }).map((name) => [
    named(worker, name),
    named(run, name),
  ]);
  const only = (one: Toolset, other: Toolset): string =>
    list((one.libraries ?? []).filter((each) => !other.libraries?.includes(each))) || 'no other library';
  return [[worker.machine, run.machine], ...pairs, [only(worker, run), only(run, worker)]]
    .filter(([has, needs]) => has !== needs)
    .map(([has, needs]) => `The worker has ${has}, and the run has ${needs}.`);
}
