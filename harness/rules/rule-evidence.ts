import { findingOf, longestSentence } from '../languages/breach.ts';
import type { RuleEvidence } from '../model/rule.ts';
import { draw } from '../text/draw.ts';
import type { RuleOutcome } from './rule-kind.ts';

const mostFindings = 20;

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
