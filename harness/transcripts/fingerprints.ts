import { kindOf } from '../case-kinds/case-kinds.ts';
import type { Assignment, Case, IoTest, Reference } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { type Text, withPlainLineEndings } from '../model/text.ts';
import type { Transcript } from '../model/transcript.ts';
import { readCourseFile } from '../store/transcripts/files.ts';

// These digests are committed to courses. Each names its fields, so that a change to the model makes nothing stale.

export type IoCase = Case & { test: IoTest };

/** The cases whose expected transcript comes from a reference. One that awaits its generated input is not yet a case. */
export function recordedCases({ cases }: Assignment): IoCase[] {
  return cases.flatMap((one) => {
    const test = !one.generated && kindOf(one.test).record?.(one.test);
    return test ? { ...one, test } : [];
  });
}

export function stimulusDigest({ input, typing, args, files, compare }: IoTest): string {
  return shortDigest([input, typing, args, files, compare.files.toSorted()]);
}

export function transcriptDigest({ stdout, typed, inputClosed, stderr, files, ending }: Transcript): string {
  const closed = inputClosed && [inputClosed.at, inputClosed.seen];
  return shortDigest([stdout, typed.map(({ at, text }) => [at, text]), closed, stderr, files, ending]);
}

export function referenceKey(reference: Reference): string {
  if (reference.kind === 'function') return `${reference.file}#${reference.name}`;
  return `command ${shortDigest([reference.build, reference.run])}`;
}

/** Digests by path in the course. `imported` is what went into a function; one that is gone is left out. */
export function sourceDigests(
  course: string,
  name: string,
  reference: Reference,
  imported: string[],
): Record<string, string> {
  const sources: [string, Text | undefined][] =
    reference.kind === 'command'
      ? Object.entries(reference.files).map(([path, text]) => [`reference/${name}/${path}`, text])
      : imported.map((file) => [file, readCourseFile(course, file)]);
  sources.sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    sources.flatMap(([file, text]) => (text === undefined ? [] : [[file, sourceDigest(text)]])),
  );
}

function sourceDigest(text: Text): string {
  const lines = withPlainLineEndings(text).trimEnd().split('\n');
  return shortDigest(lines.map((line) => line.trimEnd()));
}

function shortDigest(value: unknown): string {
  return digestOf(value).slice(0, 20);
}
