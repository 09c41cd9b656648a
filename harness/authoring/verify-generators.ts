import type { CourseOptions } from '../grading/options.ts';
import { prepareCacheDir } from '../grading/settings.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError, describeDiagnostic } from '../model/diagnostic.ts';
import type { SoundnessCheck } from '../model/soundness.ts';
import { Oracle } from '../record/oracle.ts';
import { compileJudges } from '../transcripts/load-plan.ts';

const inputsTried = 16;

/** Puts a few of each generator's inputs to the reference. */
export async function verifyGenerators(
  course: string,
  assignment: Assignment,
  options: CourseOptions,
): Promise<SoundnessCheck[]> {
  const generators = assignment.generators ?? {};
  if (Object.keys(generators).length === 0) return [];
  const { diagnostics } = await compileJudges(course, assignment, Object.values(generators));
  const oracle = new Oracle(course, assignment, await prepareCacheDir(options));
  const tryOut = async (name: string): Promise<void> => {
    const source = await oracle.source(name, 'verify');
    for (let n = 0; n < inputsTried; n++) {
      const draft = await source.nth(n);
      if (draft) await oracle.ask(source, draft.stimulus);
    }
  };
  try {
    for (const name of Object.keys(generators)) {
      await tryOut(name).catch((error) => {
        if (!(error instanceof DiagnosticError)) throw error;
        diagnostics.push(...error.diagnostics);
      });
    }
  } finally {
    await oracle.close();
  }
  const details = [...new Set(diagnostics.map(describeDiagnostic))];
  return [{ title: 'The generators make valid inputs', outcome: details.length > 0 ? 'failed' : 'passed', details }];
}
