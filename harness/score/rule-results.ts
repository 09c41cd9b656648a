import type { Assignment } from '../model/assignment.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Repairs } from '../model/repair.ts';
import type { RuleResult } from '../model/result.ts';
import type { Rule, RuleEvidence } from '../model/rule.ts';
import { count } from '../text/words.ts';
import { isCovered, type Lateness } from './lateness.ts';
import { repairResults } from './repairs.ts';

/** Joins each rule to its evidence and to what staff decided. The deadline is listed as a rule, so it can be waived. */
export function ruleResults(
  assignment: Assignment,
  evidence: Record<string, RuleEvidence>,
  lateness: Lateness,
  marks: StudentMarks,
  repairs?: Repairs,
): RuleResult[] {
  const found = assignment.rules.map((rule): RuleResult => {
    const { id, title, hint } = rule;
    const { verdict, findings, more, reason } = evidence[id] ?? notRun;
    // A file that was not handed in earns nothing, but breaks nothing either.
    const isBreach = findings.length === 0 || findings.some(({ missing }) => !missing);
    const effect = effectOf(isBreach ? rule : { ...rule, refuse: false, deduct: undefined }, assignment);
    return { id, verdict, title, hint, findings, more, reason, effect };
  });
  return [...repairResults(assignment, repairs), ...found, ...deadlineResult(assignment, lateness)].map((result) => {
    if (result.id === 'deadline' && isCovered(lateness)) return { ...result, verdict: 'passed', findings: [] };
    if (!Object.hasOwn(marks.rules, result.id)) return result;
    const { verdict, by, why } = marks.rules[result.id] as StudentMarks['rules'][string];
    return { ...result, verdict, decision: { by, why } };
  });
}

const notRun: RuleEvidence = { key: '', verdict: 'not-applicable', findings: [], reason: 'It was not checked.' };

function effectOf({ id, refuse, deduct }: Rule, { rubric }: Assignment): RuleResult['effect'] {
  if (refuse) return 'refusal';
  const holders = rubric.filter(({ rules }) => rules.includes(id));
  if (holders.some(({ manual }) => !manual)) return 'criterion';
  if (deduct) return 'deduction';
  return holders.length > 0 ? 'informs' : 'warning';
}

function deadlineResult({ policy }: Assignment, lateness: Lateness): RuleResult[] {
  if (lateness.kind === 'no-deadline') return [];
  const refuses = lateness.kind === 'known' && lateness.days > 0 ? lateness.refused : !policy.deadline?.perDay;
  const rule = { id: 'deadline', title: 'Handed in on time', effect: refuses ? 'refusal' : 'deduction' } as const;
  if (lateness.kind === 'flagged') {
    const sentence = lateness.unreadTime
      ? `The LMS gives the time as "${lateness.unreadTime}", which is not plainly one date and time.`
      : 'The LMS calls it late, and gives no time.';
    return [{ ...rule, verdict: 'unsure', findings: [{ sentence, unsure: true }] }];
  }
  if (lateness.kind !== 'known') {
    return [{ ...rule, verdict: 'not-applicable', findings: [], reason: 'The time of handing in is not known.' }];
  }
  if (lateness.days === 0) return [{ ...rule, verdict: 'passed', findings: [] }];
  const beyond = lateness.spent ? `, after ${count(lateness.spent, 'late day')}` : '';
  const sentence = `It was due ${lateness.due}, and handed in ${lateness.at}: ${count(lateness.days, 'day')} late${beyond}.`;
  return [{ ...rule, verdict: 'failed', findings: [{ sentence }] }];
}
