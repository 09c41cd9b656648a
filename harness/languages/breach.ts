import type { Finding } from '../model/rule.ts';
import { draw } from '../text/draw.ts';
import type { SourceFile } from './source-file.ts';

/** A finding as a check gives it: nothing is drawn yet. */
export interface Breach {
  file?: SourceFile;
  /** An index into the file's text. */
  at?: number;
  sentence: string;
  unsure?: boolean;
  missing?: boolean;
}

/** `doubt` completes "Staff will decide, because". With one, the breach is unsure. */
export function breach(file: SourceFile | undefined, at: number | undefined, sentence: string, doubt?: string): Breach {
  return doubt
    ? { file, at, sentence: `${sentence} Staff will decide, because ${doubt}.`, unsure: true }
    : { file, at, sentence };
}

/** For what was found nowhere, which has a place only if there is one file. */
export function lack(files: SourceFile[], sentence: string, doubt?: string): Breach {
  return breach(files.length === 1 ? files[0] : undefined, undefined, sentence, doubt);
}

export const longestSentence = 400;

export function findingOf({ file, at, sentence, unsure, missing }: Breach): Finding {
  return {
    ...(file && (at === undefined ? { place: { file: draw(file.origin) } } : file.locate(at))),
    sentence: draw(sentence, longestSentence),
    ...(unsure && { unsure }),
    ...(missing && { missing }),
  };
}
