import { digestOf } from '../../model/digest.ts';
import type { RecordedSuite, Suite } from '../../model/suite.ts';
import { type FileSet, withPlainLineEndings } from '../../model/text.ts';
import { readCourseFile, removeCourseFile, transcriptFolder, writeCourseFile } from './files.ts';
import { newerFormat } from './index-file.ts';

/** By the name of the case file. */
export type RecordedSuites = Record<string, RecordedSuite>;

const version = 1;

const pathOf = (name: string): string => `${transcriptFolder(name)}/suites.json`;

/** A damaged file is as none, since recording again puts it right. */
export function readRecordedSuites(course: string, name: string): RecordedSuites {
  let stored: { formatVersion?: number; suites?: RecordedSuites } | undefined;
  try {
    stored = JSON.parse(withPlainLineEndings(readCourseFile(course, pathOf(name)) ?? '{}'));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if ((stored?.formatVersion ?? 0) > version) throw newerFormat(pathOf(name), stored?.formatVersion as number);
  const isWhole = (suite?: RecordedSuite): boolean =>
    Array.isArray(suite?.tests) &&
    suite.tests.every((test) => [test?.id, test?.key, test?.name].every((part) => typeof part === 'string' && part));
  return Object.fromEntries(Object.entries(stored?.suites ?? {}).filter(([, suite]) => isWhole(suite)));
}

export async function saveRecordedSuites(course: string, name: string, suites: RecordedSuites): Promise<void> {
  if (Object.keys(suites).length === 0) return removeCourseFile(course, pathOf(name));
  await writeCourseFile(course, pathOf(name), `${JSON.stringify({ formatVersion: version, suites }, null, 2)}\n`);
}

/** An editor that trims trailing spaces makes nothing stale. */
export function suiteDigest({ framework, files, runsSkipped }: Suite, solution: FileSet): string {
  const trimmed = (set: FileSet): string[][] =>
    Object.keys(set)
      .sort()
      .map((path) => [
        path,
        ...(set[path] ?? '')
          .trimEnd()
          .split('\n')
          .map((line) => line.trimEnd()),
      ]);
  return digestOf([framework, runsSkipped, trimmed(files), trimmed(solution)]).slice(0, 20);
}
