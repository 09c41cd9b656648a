import type { Breach } from '../languages/breach.ts';
import type { Finding, RuleEvidence } from '../model/rule.ts';
import { draw } from '../text/draw.ts';
import type { RuleOutcome } from './rule-kind.ts';

const mostFindings = 20;
const longestSentence = 400;

export function evidenceOf(key: string, { breaches, notApplicable }: RuleOutcome): RuleEvidence {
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
