import { DiagnosticError } from '../../model/diagnostic.ts';
import { withPlainLineEndings } from '../../model/text.ts';

export const indexVersion = 1;

/** The content of recorded.json: what each transcript was made from. */
export interface TranscriptIndex {
  formatVersion: typeof indexVersion;
  /** For each reference, the digest of each of its source files. */
  references: Record<string, Record<string, string>>;
  cases: Record<string, RecordedCase>;
  /** By program, its reference's fixed words. Present where a criterion judges past slips. */
  messages?: Record<string, string[]>;
}

export interface RecordedCase {
  /** A key of `references`. Absent in a bundle that has no reference. */
  reference?: string;
  /** Digests of what the case gives the program, and of the transcript's meaning. */
  stimulus: string;
  transcript: string;
  /** By `input`, or by `files/<path>`. */
  trailingSpaces?: Record<string, TrailingSpaces>;
}

export interface TrailingSpaces {
  /** How many lines the text has, counting what follows its last newline. */
  lines: number;
  /** By line number. */
  at: Record<string, string>;
}

export function formatIndex({ formatVersion, references, cases, messages }: TranscriptIndex): string {
  const sorted = <Value>(record: Record<string, Value>) =>
    Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ formatVersion, references: sorted(references), cases: sorted(cases), messages }, null, 2)}\n`;
}

/** Undefined when it is damaged. A newer format is refused. */
export function parseIndex(text: string, file: string): TranscriptIndex | undefined {
  let index: TranscriptIndex;
  try {
    index = JSON.parse(withPlainLineEndings(text));
  } catch {
    return undefined;
  }
  if (index?.formatVersion > indexVersion) throw newerFormat(file, index.formatVersion);
  const sound =
    index?.formatVersion === indexVersion &&
    isRecordOf(index.references, (sources) => isRecordOf(sources, isString)) &&
    isRecordOf(index.cases, isRecordedCase) &&
    isRecordOf(index.messages ?? {}, (each) => Array.isArray(each) && each.every(isString));
  return sound ? index : undefined;
}

export function newerFormat(file: string, version: number): DiagnosticError {
  return new DiagnosticError({
    place: { file },
    message: `This file is in format ${version}, which was written by a newer gradecase than this one.`,
    fix: 'Upgrade gradecase.',
  });
}

function isRecordedCase(entry: RecordedCase): boolean {
  const isSpaces = (spaces: TrailingSpaces) => Number.isInteger(spaces?.lines) && isRecordOf(spaces.at, isString);
  return isString(entry?.stimulus) && isString(entry.transcript) && isRecordOf(entry.trailingSpaces ?? {}, isSpaces);
}

function isRecordOf<Value>(record: Record<string, Value>, isSound: (value: Value) => boolean): boolean {
  return typeof record === 'object' && record !== null && Object.values(record).every(isSound);
}

function isString(value: unknown): boolean {
  return typeof value === 'string';
}
