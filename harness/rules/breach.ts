import type { Finding, RuleEvidence } from '../model/rule.ts';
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

export interface Outcome {
  breaches: Breach[];
  /** Why the rule, or a part of it, could not be applied. It counts only where there is no breach. */
  notApplicable?: string;
}

const mostFindings = 20;
const longestSentence = 400;

/** `doubt` completes "Staff will decide, because". With one, the breach is unsure. */
export function breach(file: SourceFile | undefined, at: number | undefined, sentence: string, doubt?: string): Breach {
  return doubt
    ? { file, at, sentence: `${sentence} Staff will decide, because ${doubt}.`, unsure: true }
    : { file, at, sentence };
}

export function evidenceOf(key: string, { breaches, notApplicable }: Outcome): RuleEvidence {
  const sure = breaches.filter(({ unsure }) => !unsure);
  const findings = [...sure, ...breaches.filter(({ unsure }) => unsure)].slice(0, mostFindings).map(findingOf);
  const more = sure.slice(mostFindings).filter(({ missing }) => !missing).length;
  if (sure.length > 0) return { key, verdict: 'failed', findings, ...(more > 0 && { more }) };
  if (findings.length > 0) return { key, verdict: 'unsure', findings };
  return notApplicable
    ? { key, verdict: 'not-applicable', findings, reason: draw(notApplicable, longestSentence) }
    : { key, verdict: 'passed', findings };
}

function findingOf({ file, at, sentence, unsure, missing }: Breach): Finding {
  return {
    ...(file && (at === undefined ? { place: { file: draw(file.origin) } } : file.locate(at))),
    sentence: draw(sentence, longestSentence),
    ...(unsure && { unsure }),
    ...(missing && { missing }),
  };
}
