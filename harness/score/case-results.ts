import type { Case } from '../model/assignment.ts';
import type { CaseEvidence } from '../model/evidence.ts';
import { isRight, isUndecided } from '../model/evidence.ts';
import type { CaseResult } from '../model/result.ts';

/** Joins each case to its evidence, and skips those whose `needs` did not pass. */
export function caseResults(cases: Case[], evidence: Record<string, CaseEvidence>, awaitsStaff = false): CaseResult[] {
  const byId = new Map(cases.map((each) => [each.id, each]));
  const results = new Map<string, CaseResult>();

  function resultOf({ id, name, hidden, hint, needs, test }: Case): CaseResult {
    const known = results.get(id);
    if (known) return known;
    const { verdict, slip, credit, explanation, usage } = awaitsStaff ? leftToStaff : (evidence[id] ?? notRun);
    // A hint about what the program does would only mislead when there is no program.
    const isUnbuilt = verdict === 'build-failed' && test.kind !== 'compile';
    const own: CaseResult = { id, verdict, slip, name, hidden, hint: isUnbuilt ? undefined : hint, explanation, usage };
    if (credit) own.credit = credit;
    const result = afterNeeds(own, needs.flatMap((need) => byId.get(need) ?? []).map(resultOf));
    results.set(id, result);
    return result;
  }
  return cases.map(resultOf);
}

const notRun: CaseEvidence = {
  key: '',
  verdict: 'ungraded',
  explanation: { summary: 'This case was not run.', cause: 'not-run' },
};

const leftToStaff: CaseEvidence = {
  key: '',
  verdict: 'unsure',
  explanation: { summary: 'Programs from the second box are run by staff.', cause: 'second-box' },
};

function afterNeeds(own: CaseResult, needed: CaseResult[]): CaseResult {
  const failed = needed.find(({ verdict }) => !isRight(verdict) && !isUndecided(verdict));
  if (failed) {
    // One broken build is one cause, and is better told as such than as a chain of skips.
    if (own.verdict === 'build-failed' && own.explanation?.cause === failed.explanation?.cause) return own;
    const blockedBy = failed.blockedBy ?? failed.id;
    const summary = `It counts only once ${blockedBy} passes.`;
    return {
      ...own,
      verdict: 'skipped',
      slip: undefined,
      credit: undefined,
      blockedBy,
      usage: undefined,
      explanation: { summary, cause: `needs ${blockedBy}` },
    };
  }
  const undecided = needed.find(({ verdict }) => isUndecided(verdict));
  if (!undecided || !isRight(own.verdict)) return own;
  const summary = 'It needs another case, which has not been decided yet.';
  return { ...own, verdict: undecided.verdict, explanation: { summary, cause: 'needs undecided' } };
}
