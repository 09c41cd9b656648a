import { type CaseMistake, CaseMistakes } from '../case-kinds/case-mistakes.ts';
import { contradictions } from '../case-kinds/io/contradictions.ts';
import { withTrailingSpaces } from '../case-kinds/io/trailing-spaces.ts';
import type { Assignment, IoTest, Reference } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Transcript } from '../model/transcript.ts';
import { indexPath, readCourseFile, transcriptPath } from '../store/transcripts/files.ts';
import { newerFormat, parseIndex, type RecordedCase, type TranscriptIndex } from '../store/transcripts/index-file.ts';
import { parseTranscript } from '../store/transcripts/parse.ts';
import {
  type IoCase,
  recordedCases,
  referenceKey,
  sourceDigests,
  stimulusDigest,
  transcriptDigest,
} from './fingerprints.ts';
import { judgesPastSlips } from './reference-messages.ts';

export interface LoadedCase {
  /** As it was when recorded, with any trimmed spaces put back. */
  test: IoTest;
  transcript: Transcript;
  entry: RecordedCase;
}

export interface LoadedTranscripts {
  cases: Map<string, LoadedCase>;
  references: TranscriptIndex['references'];
  messages?: TranscriptIndex['messages'];
  diagnostics: Diagnostic[];
}

type Problem = Omit<CaseMistake, 'fix'>;

/** Reads the transcripts that an assignment needs, and says why any cannot be graded against. */
export function loadTranscripts(course: string, assignment: Assignment): LoadedTranscripts {
  const { name, programs } = assignment;
  const wanted = recordedCases(assignment);
  const cases = new Map<string, LoadedCase>();
  if (wanted.length === 0) return { cases, references: {}, diagnostics: [] };

  const fixFor = ({ program }: IoCase) =>
    programs[program]?.reference
      ? `Run \`gradecase record ${name}\`.`
      : `Get a fresh copy of the course. If you are its author, give the program ${program} a \`reference\` and run \`gradecase record ${name}\`.`;
  const file = indexPath(name);
  const text = readCourseFile(course, file);
  const index = text === undefined ? undefined : parseIndex(text, file);
  if (!index) {
    const message = text === undefined ? `The transcripts of ${name} have not been recorded.` : 'This file is damaged.';
    return { cases, references: {}, diagnostics: [{ place: { file }, message, fix: fixFor(wanted[0] as IoCase) }] };
  }

  const sourceProblems = new Map<string, Problem[]>();
  function referenceProblems(reference: Reference | undefined, entry: RecordedCase): Problem[] {
    if (!reference) return [];
    const key = referenceKey(reference);
    const recorded = index?.references[key];
    if (entry.reference !== key || !recorded)
      return [{ problem: 'The transcript was recorded from another reference' }];
    if (!sourceProblems.has(key)) {
      sourceProblems.set(key, changedSources(recorded, sourceDigests(course, name, reference, Object.keys(recorded))));
    }
    return sourceProblems.get(key) as Problem[];
  }

  const findings = new CaseMistakes();
  for (const one of wanted) {
    const entry = index.cases[one.id];
    const stale = entry ? referenceProblems(programs[one.program]?.reference, entry) : [];
    if (entry && judgesPastSlips(assignment) && !index.messages?.[one.program]) {
      findings.add(one, {
        problem: "`wording: ignored` needs the reference's words, which have not been recorded",
        fix: fixFor(one),
      });
    }
    const loaded = entry ? loadCase(course, name, one, entry) : { problem: 'No transcript has been recorded' };
    for (const problem of 'problem' in loaded ? [...stale, loaded] : stale) {
      findings.add(one, { ...problem, fix: fixFor(one) });
    }
    if ('problem' in loaded || stale.length > 0) continue;
    // `exit` can be edited without recording again.
    for (const finding of contradictions(loaded.test, loaded.transcript)) findings.add(one, finding);
    cases.set(one.id, loaded);
  }
  const messages = judgesPastSlips(assignment) ? index.messages : undefined;
  return { cases, references: index.references, messages, diagnostics: findings.diagnostics() };
}

function changedSources(then: Record<string, string>, now: Record<string, string>): Problem[] {
  return Object.keys({ ...then, ...now })
    .filter((file) => then[file] !== now[file])
    .map((file) => {
      const change = !now[file] ? 'been removed' : then[file] ? 'changed' : 'been added';
      return { place: { file }, problem: `The transcripts are stale: ${file} has ${change} since they were recorded` };
    });
}

function loadCase(course: string, name: string, one: IoCase, entry: RecordedCase): LoadedCase | Problem {
  // A file's last newline may have been lost to an editor, or was added when format 1 was first recorded.
  const test = [one.test, { ...one.test, input: `${one.test.input}\n` }]
    .flatMap((each) => [each, withTrailingSpaces(each, entry.trailingSpaces)])
    .find((candidate) => stimulusDigest(candidate) === entry.stimulus);
  if (!test) {
    return { problem: 'The transcript is stale: the input, typing, arguments or files have changed since recording' };
  }
  const file = transcriptPath(name, one.id);
  const text = readCourseFile(course, file);
  if (text === undefined) return { place: { file }, problem: 'The transcript is missing' };
  const parsed = parseTranscript(text);
  if (parsed.kind === 'newer') throw newerFormat(file, parsed.version);
  if (parsed.kind === 'damaged') return { place: { file, line: parsed.line }, problem: 'The transcript is damaged' };
  if (transcriptDigest(parsed.transcript) === entry.transcript) return { test, transcript: parsed.transcript, entry };
  return {
    place: { file },
    problem: 'The transcript has been edited since it was recorded',
    detail: 'To expect something else, change the reference or give the case an `output`.',
  };
}
