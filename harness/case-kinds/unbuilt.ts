import type { FailedBuild } from '../languages/built.ts';
import { unsettled } from '../model/evidence.ts';
import type { CaseOutcome } from './case-kind.ts';

export function unbuilt({ explanation, mayYetBuild }: FailedBuild): CaseOutcome {
  return { verdict: 'build-failed', explanation, ...(mayYetBuild && { key: unsettled }) };
}
