import { posix } from 'node:path';
import { findCourse, listAssignments } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load-assignment.ts';
import type { RunOptions } from '../grading/options.ts';
import type { Assignment, TestPlan } from '../model/assignment.ts';
import { DiagnosticError, describeDiagnostic } from '../model/diagnostic.ts';
import type { MistakeCost, Soundness, SoundnessCheck } from '../model/soundness.ts';
import type { MutantOptions } from '../mutants/survivors.ts';
import { runReferences } from '../record/record.ts';
import { draw, quote } from '../text/draw.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { diffRecording } from '../transcripts/record.ts';
import { costliestSlip } from './mistake-costs.ts';
import { verifyGenerators } from './verify-generators.ts';
import { solutionCheck, verifyScores } from './verify-scores.ts';

export interface VerifyOptions extends MutantOptions {
  /** Also plants mistakes in the staff solution, and hunts in those that earn full marks. */
  mutants?: boolean;
}

/** Is the assignment itself sound? Without a name, every assignment in the course is verified. */
export async function verify(name?: string, options: VerifyOptions = {}): Promise<Soundness[]> {
  const course = await findCourse(process.cwd(), options.course);
  const reports: Soundness[] = [];
  for (const assignment of await loadAll(course, name ? [name] : await listAssignments(course))) {
    const plan = await loadPlan(course, assignment).catch(caught);
    const slip = plan instanceof DiagnosticError ? undefined : await costliestSlip(course, plan).catch(() => undefined);
    const costs: MistakeCost[] = slip ? [slip] : [];
    const checks = [
      {
        title: 'The transcripts are current',
        ...outcomeOf(plan instanceof DiagnosticError ? plan.diagnostics.map(describeDiagnostic) : []),
      },
      await verifyReference(course, plan instanceof DiagnosticError ? assignment : plan.assignment, plan, options),
      ...(await verifyGenerators(course, assignment, options)),
      ...(plan instanceof DiagnosticError ? [] : await verifyScores(course, plan, options, costs)),
    ];
    const planting = options.mutants ? await plantMistakes(course, plan, checks, options) : undefined;
    if (planting) checks.push(planting.check);
    for (const { file, line, becomes, points } of planting?.mutants?.costs ?? []) {
      costs.push({
        kind: 'wrong-answer',
        what: `${quote(becomes, 50)}, planted at ${draw(posix.basename(file))}:${line}`,
        points,
      });
    }
    costs.sort((a, b) => a.points - b.points || (a.what < b.what ? -1 : 1));
    const sound = checks.every(({ outcome }) => outcome === 'passed');
    reports.push({
      assignment: assignment.name,
      sound,
      checks,
      costs,
      ...(planting?.mutants && { mutants: planting.mutants }),
    });
  }
  return reports;
}

/** Were the solution itself to lose points, every mutant would seem to be caught. */
async function plantMistakes(
  course: string,
  plan: TestPlan | DiagnosticError,
  checks: SoundnessCheck[],
  options: VerifyOptions,
): Promise<{ check: SoundnessCheck } & Pick<Soundness, 'mutants'>> {
  const solution = checks.find(({ title }) => title === solutionCheck);
  if (plan instanceof DiagnosticError || solution?.outcome !== 'passed') {
    const need = 'That needs current transcripts, and a staff solution in solution/ that passes every case.';
    return { check: { title: 'Mistakes can be planted', ...outcomeOf([need]) } };
  }
  return (await import('../mutants/mutants.ts')).verifyMutants(course, plan, options);
}

/** Every assignment's mistakes are reported together, before anything runs. */
async function loadAll(course: string, names: string[]): Promise<Assignment[]> {
  if (names.length === 0) {
    throw new DiagnosticError({
      message: 'This course has no assignment.',
      fix: 'Write cases/<name>/assignment.yaml.',
    });
  }
  const loaded = await Promise.all(names.map((name) => loadAssignment(course, name).catch(caught)));
  const diagnostics = loaded.flatMap((each) => (each instanceof DiagnosticError ? each.diagnostics : []));
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
  return loaded as Assignment[];
}

async function verifyReference(
  course: string,
  assignment: Assignment,
  plan: TestPlan | DiagnosticError,
  options: RunOptions,
): Promise<SoundnessCheck> {
  const title = 'The reference is repeatable';
  const recording = await runReferences(course, assignment, options).catch(caught);
  if (recording instanceof DiagnosticError)
    return { title, ...outcomeOf(recording.diagnostics.map(describeDiagnostic)) };
  // Stale transcripts differ as a matter of course, and have been reported.
  const changes = plan instanceof DiagnosticError ? [] : await diffRecording(course, assignment, recording);
  const ids = changes.map(({ caseId }) => caseId).join(', ');
  const problem = `It no longer gives the recorded transcript for ${ids}.\n  Fix: See why with \`gradecase record ${assignment.name} --dry-run\`.`;
  return { title, ...outcomeOf(changes.length > 0 ? [problem] : []) };
}

function outcomeOf(details: string[]): Omit<SoundnessCheck, 'title'> {
  return { outcome: details.length > 0 ? 'failed' : 'passed', details };
}

function caught(error: unknown): DiagnosticError {
  if (error instanceof DiagnosticError) return error;
  throw error;
}
