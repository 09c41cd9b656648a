import { compileModule, exportsOf } from '../author-code/compile-module.ts';
import { missingExport } from '../author-code/hosted-module.ts';
import { codeOf } from '../case-kinds/case-kinds.ts';
import type { Assignment, Case, CompiledModule, TestPlan } from '../model/assignment.ts';
import { type Diagnostic, DiagnosticError } from '../model/diagnostic.ts';
import type { FileSet } from '../model/text.ts';
import { indexPath, transcriptPath } from '../store/transcripts/files.ts';
import { formatTranscript } from '../store/transcripts/format.ts';
import { formatIndex, indexVersion, type TranscriptIndex } from '../store/transcripts/index-file.ts';
import { loadGeneratedInputs } from './generated-cases.ts';
import { loadTranscripts } from './load-transcripts.ts';

/** Joins an assignment to its transcripts, views and checkers. It runs none of the author's code. */
export async function loadPlan(course: string, written: Assignment): Promise<TestPlan> {
  const { assignment, diagnostics: ungenerated } = loadGeneratedInputs(course, written);
  const recorded = loadTranscripts(course, assignment);
  const { modules, diagnostics } = await compileJudges(course, assignment, assignment.cases);
  const fix = `Run \`gradecase record ${assignment.name}\`.`;
  const unrecorded = assignment.cases.flatMap(({ test, name, place }) =>
    test.kind === 'suite' && test.key === '' ? { place, message: name, fix } : [],
  );
  const all = [...unrecorded, ...ungenerated, ...recorded.diagnostics, ...diagnostics];
  if (all.length > 0) throw new DiagnosticError(all);

  const expected: TestPlan['expected'] = {};
  for (const [id, { transcript }] of recorded.cases) expected[id] = transcript;
  for (const { id, test } of assignment.cases) {
    if (!('output' in test) || test.output === undefined) continue;
    const status = Array.isArray(test.exit) ? (test.exit[0] ?? 0) : 0;
    expected[id] = { stdout: test.output, typed: [], stderr: '', files: {}, ending: { kind: 'exited', status } };
  }
  const cases = assignment.cases.map((one) => ({ ...one, test: recorded.cases.get(one.id)?.test ?? one.test }));
  return {
    assignment: { ...assignment, cases },
    expected,
    modules,
    ...(recorded.messages && { messages: recorded.messages }),
  };
}

/**
 * The files of transcripts/, by path in the course, for a bundle that has only the cases of `assignment`. Nothing is
 * said of other cases, nor of a reference that `assignment` leaves out. Call `loadSuite` on the whole assignment first:
 * a reference that is left out is not checked here.
 */
export function transcriptFilesFor(course: string, assignment: Assignment): FileSet {
  const { cases, references, messages, diagnostics } = loadTranscripts(course, assignment);
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
  const index: TranscriptIndex = { formatVersion: indexVersion, references: {}, cases: {} };
  const files: FileSet = {};
  for (const { id, program } of assignment.cases) {
    const loaded = cases.get(id);
    if (!loaded) continue;
    const reference = assignment.programs[program]?.reference && loaded.entry.reference;
    if (reference) index.references[reference] = references[reference] ?? {};
    index.cases[id] = { ...loaded.entry, reference };
    files[transcriptPath(assignment.name, id)] = formatTranscript(loaded.transcript, loaded.test);
  }
  if (messages) {
    // Words that no case in the bundle shows may be a hidden case's answer.
    const printed = [...cases.values()].map(({ transcript }) => transcript.stdout).join('\n');
    const isWhole = assignment.cases.some(({ hidden }) => hidden);
    const shown = (program: string): string[] =>
      (messages[program] ?? []).filter((text) => isWhole || printed.includes(text));
    index.messages = Object.fromEntries(Object.keys(assignment.programs).map((program) => [program, shown(program)]));
  }
  return cases.size === 0 ? {} : { ...files, [indexPath(assignment.name)]: formatIndex(index) };
}

/** The views and checkers of some cases or generators. */
export async function compileJudges(course: string, { programs }: Assignment, users: Pick<Case, 'test'>[]) {
  const referenceFiles = Object.values(programs).flatMap(({ reference }) =>
    reference?.kind === 'function' ? [reference.file] : [],
  );
  const judges = users.flatMap(({ test }) => codeOf(test));
  const modules: Record<string, CompiledModule> = {};
  const diagnostics: Diagnostic[] = [];
  for (const file of new Set(judges.map((judge) => judge.file))) {
    try {
      const { sources, ...module } = await compileModule(course, file);
      modules[file] = module;
      const leaked = sources.find((source) => referenceFiles.includes(source));
      if (leaked) diagnostics.push(leak(file, leaked));
      const exported = exportsOf(module);
      for (const name of new Set(judges.filter((judge) => judge.file === file).map((judge) => judge.name))) {
        if (!exported || exported.includes(name)) continue;
        const { message, fix } = missingExport(name, exported);
        diagnostics.push({ place: { file }, message, fix });
      }
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      diagnostics.push(...error.diagnostics);
    }
  }
  // Views may share a faulty file.
  return { modules, diagnostics: [...new Map(diagnostics.map((one) => [JSON.stringify(one), one])).values()] };
}

function leak(file: string, reference: string): Diagnostic {
  return {
    place: { file },
    message: `This view or checker ${file === reference ? 'is in the same file as' : 'imports'} the reference ${reference}. Students are given views and checkers, so they would get the reference too.`,
    fix: 'Move what both need, and students may see, into a file of its own.',
  };
}
