import type { Stimulus } from '../../model/hunt.ts';
import { withPlainLineEndings } from '../../model/text.ts';
import { readCourseFile, removeCourseFile, transcriptFolder, writeCourseFile } from './files.ts';
import { newerFormat } from './index-file.ts';

const formatVersion = 1;

/** The inputs of one `generate`, and what they were made from. */
export interface GeneratedSet {
  /** `file#export`, from the course. */
  generator: string;
  seed: string;
  /** The digest of each file that went into the generator. */
  sources: Record<string, string>;
  inputs: Stimulus[];
}

/** By the id that the cases' own ids begin with. */
export type GeneratedSets = Record<string, GeneratedSet>;

export function generatedPath(name: string): string {
  return `${transcriptFolder(name)}/generated.json`;
}

/** What is damaged is left out, and so is made again. A newer format is refused. */
export function readGeneratedSets(course: string, name: string): GeneratedSets {
  const text = readCourseFile(course, generatedPath(name));
  let stored: { formatVersion?: number; sets?: GeneratedSets } | null = null;
  try {
    stored = JSON.parse(withPlainLineEndings(text ?? 'null'));
  } catch {}
  const version = stored?.formatVersion ?? 0;
  if (version > formatVersion) throw newerFormat(generatedPath(name), version);
  return Object.fromEntries(Object.entries(stored?.sets ?? {}).filter(([, set]) => isSound(set)));
}

export async function saveGeneratedSets(course: string, name: string, sets: GeneratedSets): Promise<void> {
  const file = generatedPath(name);
  const old = readCourseFile(course, file);
  const text = `${JSON.stringify({ formatVersion, sets }, null, 2)}\n`;
  if (Object.keys(sets).length > 0) {
    if (withPlainLineEndings(old ?? '') !== text) await writeCourseFile(course, file, text);
  } else if (old !== undefined) {
    await removeCourseFile(course, file);
  }
}

function isSound(set: GeneratedSet | null): boolean {
  const areTexts = (values: unknown): boolean =>
    typeof values === 'object' && values !== null && Object.values(values).every((value) => typeof value === 'string');
  const isStimulus = (one: Stimulus | null): boolean =>
    typeof one?.input === 'string' && Array.isArray(one.args) && areTexts(one.args) && areTexts(one.files);
  return set !== null && areTexts(set.sources) && Array.isArray(set.inputs) && set.inputs.every(isStimulus);
}
