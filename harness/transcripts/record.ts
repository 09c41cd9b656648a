import type { AuthorHost } from '../author-code/author-host.ts';
import { compileModule } from '../author-code/compile-module.ts';
import type { Chance, HostFailure, ReferenceOutcome } from '../author-code/host-protocol.ts';
import { kindOf } from '../case-kinds/case-kinds.ts';
import { type CaseMistake, CaseMistakes } from '../case-kinds/case-mistakes.ts';
import { contradictions } from '../case-kinds/io/contradictions.ts';
import { trailingSpacesOf } from '../case-kinds/io/trailing-spaces.ts';
import type { Assignment, IoTest, Program, Reference } from '../model/assignment.ts';
import { type Diagnostic, DiagnosticError, describePlace } from '../model/diagnostic.ts';
import { inputLines, type Transcript } from '../model/transcript.ts';
import { indexVersion } from '../store/transcripts/index-file.ts';
import {
  type IoCase,
  recordedCases,
  referenceKey,
  sourceDigests,
  stimulusDigest,
  transcriptDigest,
} from './fingerprints.ts';
import { judgesPastSlips, messagesOf } from './reference-messages.ts';
import type { Recording } from './save-recording.ts';
import { casesShortOfAnswer, unseenAnswer } from './unseen-answers.ts';

export { diffRecording, type Recording, saveRecording, type TranscriptChange } from './save-recording.ts';

type RunOnce = (test: IoTest, contrary: boolean) => Promise<ReferenceOutcome>;
type Recorded = { transcript: Transcript; chance?: Chance } | { finding: CaseMistake; exhausted?: boolean };

const restNotTried = 'Its other cases were not tried.';

/** Runs the references, and writes nothing. All that is wrong with them is thrown as one DiagnosticError. */
export async function recordTranscripts(
  course: string,
  assignment: Assignment,
  host: AuthorHost,
  runCommandReference: (program: string, test: IoTest, contrary: boolean) => Promise<Transcript>,
): Promise<Recording> {
  const transcripts: Recording['transcripts'] = {};
  const index: Recording['index'] = { formatVersion: indexVersion, references: {}, cases: {} };
  const diagnostics: Diagnostic[] = [];
  const errors = new CaseMistakes();
  const warnings = new CaseMistakes();
  const exhausted = new Set<string>();

  async function prepare(program: string, reference: Reference): Promise<{ run: RunOnce; imported: string[] }> {
    if (reference.kind === 'command') {
      const called = assignment.cases.find((one) => one.program === program && one.test.kind === 'call');
      if (called)
        throw new DiagnosticError({
          place: called.place,
          message: 'A reference that is a command cannot answer calls.',
          fix: 'Write it as a TypeScript or JavaScript file that exports the functions.',
        });
      return {
        run: async (test, contrary) => ({ ok: true, transcript: await runCommandReference(program, test, contrary) }),
        imported: [],
      };
    }
    const { sources, ...module } = await compileModule(course, reference.file);
    return {
      run: (test, contrary) => host.runReference(module, reference.name, test, { contrary }),
      imported: sources,
    };
  }

  async function recordProgram(program: string, reference: Reference, cases: IoCase[]): Promise<void> {
    const key = referenceKey(reference);
    const { run, imported } = await prepare(program, reference);
    index.references[key] = sourceDigests(course, assignment.name, reference, imported);
    if (judgesPastSlips(assignment))
      index.messages = { ...index.messages, [program]: await messagesOf(course, reference) };
    const title = `The reference ${reference.kind === 'function' ? key.replace(/#default$/, '') : `of ${program}`}`;
    for (const one of cases) {
      if (exhausted.has(key)) return;
      const recorded = await recordCase(one.test, run, title);
      if ('finding' in recorded) {
        errors.add(one, recorded.finding);
        if (recorded.exhausted) exhausted.add(key);
        continue;
      }
      const { transcript, chance } = recorded;
      for (const finding of contradictions(one.test, transcript)) errors.add(one, finding);
      for (const finding of doubts(one.test, transcript, chance)) warnings.add(one, finding);
      for (const finding of kindOf(one.test).misfits?.(
        one.test,
        transcript,
        assignment.programs[program]?.toolchains ?? [],
      ) ?? [])
        (finding.isDoubt ? warnings : errors).add(one, finding);
      transcripts[one.id] = transcript;
      index.cases[one.id] = {
        reference: key,
        stimulus: stimulusDigest(one.test),
        transcript: transcriptDigest(transcript),
        trailingSpaces: trailingSpacesOf(one.test),
      };
    }
    const tried = async (test: IoTest): Promise<Transcript | undefined> => {
      const outcome = await run(test, false).catch((error) => {
        if (!(error instanceof DiagnosticError)) throw error;
      });
      return outcome?.ok ? outcome.transcript : undefined;
    };
    const done = cases.flatMap((one) =>
      transcripts[one.id] ? [[one, transcripts[one.id]] as [IoCase, Transcript]] : [],
    );
    for (const one of await casesShortOfAnswer(done, tried)) errors.add(one, unseenAnswer);
  }

  for (const [name, program] of Object.entries(assignment.programs)) {
    const cases = recordedCases(assignment).filter((one) => one.program === name);
    if (cases.length === 0) continue;
    try {
      if (program.reference) await recordProgram(name, program.reference, cases);
      else for (const one of cases) errors.add(one, noReference(name, program));
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      diagnostics.push(...error.diagnostics);
    }
  }
  // Programs may share a faulty file.
  const all = new Map([...diagnostics, ...errors.diagnostics()].map((one) => [JSON.stringify(one), one]));
  if (all.size > 0) throw new DiagnosticError([...all.values()]);
  return { transcripts, index, warnings: warnings.diagnostics() };
}

async function recordCase(test: IoTest, run: RunOnce, title: string): Promise<Recorded> {
  const first = await run(test, false);
  if (!first.ok) return failed(first, title);
  const { ending } = first.transcript;
  if (ending.kind === 'time-limit') {
    const [finding] = contradictions(test, first.transcript) as [CaseMistake];
    return { finding: { ...finding, detail: restNotTried }, exhausted: true };
  }
  if (ending.kind !== 'exited' && ending.kind !== 'waiting') return first;
  const second = await run(test, true);
  if (!second.ok) return failed(second, title);

  if (transcriptDigest(first.transcript) === transcriptDigest(second.transcript)) return first;
  // A command may log its timings, say. That is no fault where nothing looks at stderr.
  const { stderr, view, checker } = test.compare;
  const quiet = { ...first.transcript, stderr: '' };
  const otherwiseAlike = transcriptDigest(quiet) === transcriptDigest({ ...second.transcript, stderr: '' });
  if (otherwiseAlike && !stderr && !view && !checker) return { transcript: quiet };
  return {
    finding: {
      problem: `${title} does not do the same on two runs`,
      detail: first.chance && `It uses ${describeChance(first.chance)}.`,
      fix: 'Take any seed or date from the input. Where no one answer is right, use a checker and compare nothing.',
    },
  };
}

function failed({ message, fix, place, exhausted }: HostFailure, title: string): Recorded {
  const detail = /[.!?]$/.test(message) ? message : `${message}.`;
  // Throws from one line have one cause, even where the message quotes the input.
  const finding = place
    ? { problem: `The reference fails at ${describePlace(place)}`, detail, fix }
    : { problem: `${title} fails: ${message.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')}`, fix };
  return { finding: exhausted ? { ...finding, detail: restNotTried } : finding, exhausted };
}

function doubts({ input, typing }: IoTest, { typed, ending }: Transcript, chance?: Chance): CaseMistake[] {
  const findings: CaseMistake[] = [];
  const unread = typing === 'turns' && ending.kind === 'exited' ? inputLines(input).slice(typed.length) : [];
  if (unread.some((line) => line.trim() !== '')) {
    findings.push({
      problem: 'The reference ends without reading all of the input',
      detail: `Here it reads ${typed.length} of ${typed.length + unread.length} lines.`,
      fix: 'Check that the case does what you meant, and remove the lines that are left over.',
    });
  }
  if (chance) {
    findings.push({
      problem: `The reference uses ${describeChance(chance)}, though two runs agreed`,
      fix: 'Make sure that what it prints can never depend on that.',
    });
  }
  return findings;
}

function describeChance({ source, place }: Chance): string {
  return place ? `${source} at ${describePlace(place)}` : source;
}

function noReference(name: string, { place }: Program): CaseMistake {
  return {
    place,
    problem: `The program ${name} has no reference to record`,
    fix: 'Give the program a `reference`, or give each of its cases an `output`.',
  };
}
