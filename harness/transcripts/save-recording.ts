import type { Assignment } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Transcript } from '../model/transcript.ts';
import {
  indexPath,
  readCourseFile,
  readStoredTranscripts,
  removeCourseFile,
  transcriptPath,
  writeCourseFile,
} from '../store/transcripts/files.ts';
import { formatTranscript } from '../store/transcripts/format.ts';
import { formatIndex, newerFormat, parseIndex, type TranscriptIndex } from '../store/transcripts/index-file.ts';
import { parseTranscript, plainLines } from '../store/transcripts/parse.ts';
import { recordedCases } from './fingerprints.ts';
import { shortDiff } from './short-diff.ts';

export interface Recording {
  /** By case id. */
  transcripts: Record<string, Transcript>;
  index: TranscriptIndex;
  warnings: Diagnostic[];
}

export interface TranscriptChange {
  caseId: string;
  kind: 'added' | 'changed' | 'removed';
  /** A few lines of a unified diff, safe to print. */
  diff: string[];
}

/** How a recording differs from the transcripts on disk. */
export async function diffRecording(
  course: string,
  assignment: Assignment,
  recording: Recording,
): Promise<TranscriptChange[]> {
  const changes = changedFiles(course, assignment, recording).map(async ({ caseId, before, after }) => ({
    caseId,
    kind: before === undefined ? ('added' as const) : after === undefined ? ('removed' as const) : ('changed' as const),
    diff: await shortDiff(before === undefined ? [] : plainLines(before), after === undefined ? [] : plainLines(after)),
  }));
  return Promise.all(changes);
}

/** The index goes last: if this is cut short, its digests no longer match, and nothing is graded against a mixture. */
export async function saveRecording(course: string, assignment: Assignment, recording: Recording): Promise<void> {
  const file = indexPath(assignment.name);
  const stored = parseIndex(readCourseFile(course, file) ?? '', file);
  for (const { caseId, after } of changedFiles(course, assignment, recording)) {
    const path = transcriptPath(assignment.name, caseId);
    await (after === undefined ? removeCourseFile(course, path) : writeCourseFile(course, path, after));
  }
  const text = formatIndex(recording.index);
  if (Object.keys(recording.transcripts).length === 0) await removeCourseFile(course, file);
  else if (!stored || formatIndex(stored) !== text) await writeCourseFile(course, file, text);
}

/** Removals come first, since on some systems a case renamed from `Win` to `win` has the same file. */
function changedFiles(course: string, assignment: Assignment, { transcripts }: Recording) {
  const stored = readStoredTranscripts(course, assignment.name);
  for (const [caseId, text] of stored) {
    const parsed = parseTranscript(text);
    if (parsed.kind === 'newer') throw newerFormat(transcriptPath(assignment.name, caseId), parsed.version);
  }
  const changes: { caseId: string; before?: string; after?: string }[] = [...stored]
    .filter(([caseId]) => !Object.hasOwn(transcripts, caseId))
    .map(([caseId, before]) => ({ caseId, before }));
  const renamed = new Set(changes.map(({ caseId }) => caseId.toLowerCase()));
  for (const { id, test } of recordedCases(assignment)) {
    const damaged = () => (renamed.has(id.toLowerCase()) ? undefined : readCourseFile(course, path));
    const path = transcriptPath(assignment.name, id);
    const before = stored.get(id) ?? damaged();
    const after = formatTranscript(transcripts[id] as Transcript, test);
    if (before === undefined || `${plainLines(before).join('\n')}\n` !== after)
      changes.push({ caseId: id, before, after });
  }
  return changes;
}
