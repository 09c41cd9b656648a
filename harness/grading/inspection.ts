import { launch } from '../case-kinds/io/launch.ts';
import { transcriptOf } from '../case-kinds/io/run-case.ts';
import { findingOf } from '../languages/breach.ts';
import type { Warning } from '../languages/builder.ts';
import type { Built } from '../languages/built.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { IoTest, TestPlan } from '../model/assignment.ts';
import type { CaseEvidence, Evidence } from '../model/evidence.ts';
import type { Transcript } from '../model/transcript.ts';
import type { Inspected } from '../rules/rule-kind.ts';
import type { SandboxPool } from '../sandbox/sandbox-pool.ts';

const mostNotes = 5;

/** For rules that run cases again. No hidden case may have run in `pool`. */
export async function inspected(
  builds: Map<string, ProgramBuild>,
  { assignment, expected }: TestPlan,
  pool: SandboxPool,
): Promise<Inspected[]> {
  const found: Inspected[] = [];
  for (const [name, { inspector, program }] of builds) {
    if (!inspector || (await program()).kind === 'failed') continue;
    const cases = assignment.cases.flatMap(({ id, hidden, program, test }) => {
      if (hidden || program !== name || test.kind !== 'run') return [];
      return { id, run: (built: Built) => rerun(pool, built, test, expected[id]) };
    });
    found.push({ inspector, cases });
  }
  return found;
}

async function rerun(pool: SandboxPool, program: Built, test: IoTest, expected?: Transcript): Promise<Transcript> {
  if (program.kind === 'failed') throw new Error('its own build of the program failed');
  // Where the reference was still waiting, what a program does at the end of its input is not asked of it.
  const whenExhausted = async (): Promise<'stop' | 'close'> => (expected?.ending.kind === 'waiting' ? 'stop' : 'close');
  const exhaustion = { whenExhausted, needsTurns: false, bytesAfterClose: test.limits.outputBytes };
  return transcriptOf(await pool.run(launch(program, test, exhaustion)));
}

/** They are only advice, so a compile that fails gives none. */
export async function warningsOf(builds: ProgramBuild[]): Promise<Warning[]> {
  return (await Promise.all(builds.map(({ inspector }) => inspector?.warnings().catch(() => []) ?? []))).flat();
}

/** Sentences on variables that are read before they are set, but for those that a case or a rule tells of. */
export function unsetNotes(warnings: Warning[], cases: CaseEvidence[], rules: Evidence['rules']): string[] {
  const known = [
    ...cases.flatMap(({ explanation }) => explanation?.warnings ?? []),
    ...Object.values(rules).flatMap(({ findings }) => findings),
  ];
  const notes = warnings
    .filter(({ isUnset }) => isUnset)
    .map(findingOf)
    .filter(
      ({ place, sentence }) =>
        !known.some((each) => each.place?.line === place?.line && each.sentence.startsWith(sentence)),
    )
    .map(
      ({ place, sentence }) =>
        `${place?.file}, line ${place?.line}: ${sentence} Give it a value first: elsewhere it may hold anything.`,
    );
  return [...new Set(notes)].slice(0, mostNotes);
}
