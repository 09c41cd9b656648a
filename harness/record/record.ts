import { AuthorHost } from '../author-code/author-host.ts';
import { openAssignment } from '../grading/open-course.ts';
import type { CourseOptions } from '../grading/options.ts';
import { prepareCacheDir } from '../grading/settings.ts';
import type { Assignment } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { type GeneratedSets, saveGeneratedSets } from '../store/transcripts/generated-inputs.ts';
import { type RecordedSuites, readRecordedSuites, saveRecordedSuites } from '../store/transcripts/suites-file.ts';
import { CommandReferences } from '../transcripts/command-reference.ts';
import { withInputs } from '../transcripts/generated-cases.ts';
import {
  diffRecording,
  type Recording,
  recordTranscripts,
  saveRecording,
  type TranscriptChange,
} from '../transcripts/record.ts';
import { generateCases } from './generate-cases.ts';
import { Oracle } from './oracle.ts';
import { recordSuites } from './record-suites.ts';

export interface RecordOptions extends CourseOptions {
  /** Says what would change, and writes nothing. */
  dryRun?: boolean;
}

export interface Recorded {
  /** How many transcripts there now are. */
  total: number;
  /** How many tests its suites have, if any. */
  tests?: number;
  changes: TranscriptChange[];
  warnings: Diagnostic[];
}

/** Runs the reference on every case, and writes the expected transcripts. */
export async function record(name: string, options: RecordOptions = {}): Promise<Recorded> {
  const { course, assignment: written } = await openAssignment(name, options);
  const generated = await runGenerators(course, written, options);
  const assignment = withInputs(written, generated);
  const recording = await runReferences(course, assignment, options);
  const { suites, warnings } = await recordSuites(course, assignment, options);
  const [before, after] = [testIds(readRecordedSuites(course, name)), testIds(suites)];
  const changes: TranscriptChange[] = [
    ...(await diffRecording(course, assignment, recording)),
    ...before.filter((id) => !after.includes(id)).map((caseId) => ({ caseId, kind: 'removed' as const, diff: [] })),
    ...after.filter((id) => !before.includes(id)).map((caseId) => ({ caseId, kind: 'added' as const, diff: [] })),
  ];
  if (!options.dryRun) {
    await saveGeneratedSets(course, name, generated);
    await saveRecording(course, assignment, recording);
    await saveRecordedSuites(course, name, suites);
    // Only now can the rubric be held against the tests' ids.
    if (after.length > 0) await openAssignment(name, options);
  }
  const total = Object.keys(recording.transcripts).length;
  return {
    total,
    ...(after.length > 0 && { tests: after.length }),
    changes,
    warnings: [...recording.warnings, ...warnings],
  };
}

function testIds(suites: RecordedSuites): string[] {
  return Object.entries(suites).flatMap(([group, { tests }]) =>
    tests.flatMap(({ id, unscored }) => (unscored ? [] : `${group}/${id}`)),
  );
}

async function runGenerators(course: string, assignment: Assignment, options: CourseOptions): Promise<GeneratedSets> {
  const oracle = new Oracle(course, assignment, await prepareCacheDir(options));
  try {
    return await generateCases(course, assignment, oracle);
  } finally {
    await oracle.close();
  }
}

export async function runReferences(
  course: string,
  assignment: Assignment,
  options: CourseOptions,
): Promise<Recording> {
  const host = new AuthorHost();
  const commands = new CommandReferences(assignment, await prepareCacheDir(options));
  try {
    return await recordTranscripts(course, assignment, host, (...args) => commands.run(...args));
  } finally {
    await Promise.all([host.close(), commands.close()]);
  }
}
