import type { HiddenCasePolicy } from '../model/assignment.ts';
import type { Audience, CaseResult, Result, VisibleResult } from '../model/result.ts';
import { count } from '../text/words.ts';

/** What this audience may see of a result. It stands before every renderer. */
export function forAudience(result: Result, audience: Audience, policy: HiddenCasePolicy): VisibleResult {
  return audience === 'staff' ? { ...result, audience } : withoutHiddenCases(withoutStaffMatters(result), policy);
}

function withoutStaffMatters(result: Result): Result {
  const unsigned = <Part extends { by?: string }>({ by: _, ...rest }: Part): Omit<Part, 'by'> => rest;
  return {
    ...result,
    attention: [],
    cases: result.cases.map((each) =>
      each.explanation?.forStudent ? { ...each, explanation: each.explanation.forStudent } : each,
    ),
    adjustments: result.adjustments.map(unsigned),
    comments: result.comments.map(unsigned),
    rules: result.rules.map((rule) => ({ ...rule, decision: rule.decision && unsigned(rule.decision) })),
    criteria: result.criteria.map(({ mark, gate, ...rest }) => ({
      ...rest,
      ...(mark && { mark: unsigned(mark) }),
      ...(gate && { gate: { ...gate, decision: gate.decision && unsigned(gate.decision) } }),
    })),
  };
}

function withoutHiddenCases(result: Result, policy: HiddenCasePolicy): VisibleResult {
  const audience = 'student';
  if (policy.show === 'everything') return { ...result, audience };
  const open = result.cases.filter((each) => !each.hidden);
  if (policy.show === 'verdict') {
    return { ...result, audience, cases: result.cases.map((each) => (each.hidden ? verdictOnly(each, open) : each)) };
  }
  const hidden = result.cases.filter((each) => each.hidden);
  const hiddenIds = new Set(hidden.map((each) => each.id));
  return {
    ...result,
    audience,
    cases: open.map((each) => (hiddenIds.has(each.blockedBy ?? '') ? blockedByHidden(each) : each)),
    criteria: result.criteria.map((each) => ({ ...each, cases: each.cases.filter((id) => !hiddenIds.has(id)) })),
    // Counted over a few cases, a tally would tell how each of them went.
    notes: [...result.notes, ...(result.partial ? [] : tally(hidden))],
  };
}

/** Built from an allow-list, so that a field added later stays hidden. */
function verdictOnly({ id, name, verdict, slip, explanation, blockedBy }: CaseResult, open: CaseResult[]): CaseResult {
  // A build failure can be a hidden case's own, as when it only compiles some code. One that a public case shares is not.
  const shared = open.find((each) => each.verdict === 'build-failed' && each.explanation?.cause === explanation?.cause);
  return {
    id,
    name,
    verdict,
    ...(slip && { slip }),
    hidden: true,
    ...(verdict === 'build-failed' && shared && { explanation: shared.explanation }),
    ...(open.some((each) => each.id === blockedBy) && { blockedBy }),
  };
}

function blockedByHidden({ id, name, verdict, hint }: CaseResult): CaseResult {
  const explanation = {
    summary: 'This case was skipped, because it needs a hidden case to pass first.',
    cause: 'skipped:hidden',
  };
  return { id, name, verdict, hidden: false, ...(hint && { hint }), explanation };
}

function tally(hidden: CaseResult[]): string[] {
  const amount = (...verdicts: string[]) => hidden.filter((each) => verdicts.includes(each.verdict)).length;
  const [undecided, spacing] = [amount('unsure', 'ungraded'), amount('wrong-format')];
  const failed = hidden.length - amount('passed') - undecided;
  return [
    ...(failed > 0
      ? [`${count(failed, 'hidden case')} failed${spacing > 0 ? ` (${spacing} in format alone)` : ''}.`]
      : []),
    ...(undecided > 0 ? [`${count(undecided, 'hidden case')} must be looked at by staff.`] : []),
  ];
}
