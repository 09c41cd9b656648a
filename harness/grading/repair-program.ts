import { type BuildTree, sourcePaths } from '../languages/build-tree.ts';
import type { FailedBuild } from '../languages/built.ts';
import { languages } from '../languages/languages.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { Mend } from '../languages/repair.ts';
import type { Assignment } from '../model/assignment.ts';
import { declaredRepairs, type RepairKind } from '../model/repair.ts';
import type { Submission } from '../model/submission.ts';

/** One program, after some mends. */
export interface Attempt {
  mends: Mend[];
  build: ProgramBuild;
  /** Absent once it builds. */
  failure?: FailedBuild;
}

const mostMends = 30;

/** Mends a program for as long as each change gets its build further. `buildWith` lays files over its tree. */
export async function repairProgram(
  assignment: Assignment,
  name: string,
  submission: Submission,
  buildWith: (files: BuildTree) => ProgramBuild,
): Promise<Attempt> {
  const models = { ...assignment.starter, ...assignment.solution };
  const tests = assignment.cases.filter(({ program }) => program === name).map(({ test }) => test);

  async function attempt(mends: Mend[]): Promise<Attempt> {
    const build = buildWith(Object.assign({}, ...mends.map(({ files }) => files)));
    if (tests.length === 0 || tests.some(({ kind }) => kind !== 'compile')) {
      const built = await build.program();
      return { mends, build, failure: built.kind === 'failed' ? built : undefined };
    }
    // A program that is never run need not link. Only an error at the student's own line is in its cases' way.
    for (const test of tests) {
      const failure = test.kind === 'compile' ? await build.snippets?.compile(test) : undefined;
      if (failure?.explanation.place) return { mends, build, failure };
    }
    return { mends, build };
  }

  async function further({ mends, build, failure }: Attempt, kinds: RepairKind[]): Promise<Attempt | undefined> {
    const { tree, toolchain } = build;
    if (!failure?.log || !toolchain || mends.length >= mostMends) return undefined;
    const sources = sourcePaths({ sources: ['**'], ...toolchain }, tree).filter((path) => path in tree);
    for (const language of languages) {
      for (const mend of (await language.repairs?.({ log: failure.log, tree, sources, submission, models })) ?? []) {
        if (!kinds.includes(mend.kind)) continue;
        const next = await attempt([...mends, mend]);
        if (errorOf(next.failure) !== errorOf(failure)) return next;
      }
    }
    return undefined;
  }

  async function search(kinds: RepairKind[]): Promise<Attempt> {
    const path: Attempt[] = [];
    for (let next: Attempt | undefined = await attempt([]); next; next = await further(next, kinds)) path.push(next);
    const last = path.at(-1) as Attempt;
    if (!last.failure) return last;
    // A stand-in lacks what the student declared, which is no fault of theirs to be told of.
    const hasStandIns = Object.values(last.build.tree).some(({ owner }) => owner === 'stand-in');
    const header = last.mends.findIndex(({ kind }) => kind === 'changedHeader');
    if (hasStandIns && header >= 0 && !last.failure.explanation.place) return path[header] as Attempt;
    // Changes that leave the error on its line have only reworded it.
    return path.find((each) => lineOf(each) !== undefined && lineOf(each) === lineOf(last)) ?? last;
  }

  const cost = (kind: RepairKind): number => assignment.repairs?.[kind] ?? 0;
  let kinds = declaredRepairs(assignment.repairs).sort((a, b) => cost(b) - cost(a));
  let best = await search(kinds);
  // One repair can make another needless, as when a header brings its own includes.
  for (const kind of [...kinds]) {
    const made = new Set(best.mends.map((mend) => mend.kind));
    if (best.failure || made.size < 2 || !made.has(kind)) continue;
    const fewer = kinds.filter((each) => each !== kind && made.has(each));
    const without = await search(fewer);
    if (!without.failure) [best, kinds] = [without, fewer];
  }
  return best;
}

function errorOf(failure: FailedBuild | undefined): string {
  return JSON.stringify([failure?.explanation.summary, failure?.explanation.place]);
}

function lineOf({ failure }: Attempt): string | undefined {
  const place = failure?.explanation.place;
  return place && `${place.file}:${place.line}`;
}
