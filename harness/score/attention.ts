import { Fraction } from '../model/fraction.ts';
import type { Signed, StudentMarks } from '../model/marks.ts';
import type { Attention, CriterionResult, Result } from '../model/result.ts';
import { count, list } from '../text/words.ts';
import type { Tally } from './criteria.ts';
import { isStale } from './replaced-work.ts';

/** What the machine could not decide, and staff have not yet. */
export function undecided({ cases, rules, criteria }: Pick<Result, 'cases' | 'rules' | 'criteria'>): Attention[] {
  const unsure = cases.filter(({ id, verdict }) => verdict === 'unsure' && !isOverridden(id, criteria));
  const first = unsure[0];
  return [
    ...(first ? [`${count(unsure.length, 'case')}, such as ${first.id}: ${first.explanation?.summary}`] : []),
    ...rules
      .filter(({ verdict }) => verdict === 'unsure')
      .map(({ id, findings, reason }) => `The rule ${id}: ${findings[0]?.sentence ?? reason}`),
  ].map((message) => ({ kind: 'unsure', message }));
}

/** Whether staff have set the points of every criterion that this case could change. */
export function isOverridden(caseId: string, criteria: CriterionResult[]): boolean {
  const holders = criteria.filter(({ cases }) => cases.includes(caseId));
  return holders.length > 0
    ? holders.every(({ mark }) => mark)
    : criteria.every(({ mark, cases }) => mark || cases.length === 0);
}

/** Marks stay when a submission changes, but do not count until they are kept or changed. */
export function changedSinceMarked(marks: StudentMarks, digest: string | undefined): Attention[] {
  const stale = decisionsIn(marks).filter(([, given]) => digest && isStale(given, digest));
  if (stale.length === 0) return [];
  const what = list([...new Set(stale.map(([name]) => name))]);
  return [{ kind: 'changed', message: `The submission has changed since staff decided: ${what}.` }];
}

export function isMarkedForOtherWork({ attention }: Pick<Result, 'attention'>): boolean {
  return attention.some(({ kind }) => kind === 'changed');
}

export function unusedMarks(marks: StudentMarks, status: Result['status']): Attention[] {
  const hasPoints = Object.keys(marks.criteria).length + marks.adjustments.length > 0;
  return hasPoints
    ? [{ kind: 'marks-unused', message: `Its marks are kept, but do not count while it is ${status}.` }]
    : [];
}

function decisionsIn({
  criteria,
  rules,
  gates,
  adjustments,
  comments,
  refuseRepairs,
}: StudentMarks): [string, Signed][] {
  return [
    ...[criteria, rules, gates].flatMap((decisions) => Object.entries<Signed>(decisions)),
    ...Object.entries<Signed>(refuseRepairs ? { refuseRepairs } : {}),
    ...adjustments.map((each): [string, Signed] => [each.id, each]),
    ...comments.map((each): [string, Signed] => ['a comment', each]),
  ];
}

export function nearGates(tallies: Tally[]): Attention[] {
  const near = tallies.filter(({ nearMiss }) => nearMiss !== undefined);
  if (near.length === 0) return [];
  const short = count(Math.min(...near.map(({ nearMiss = 0 }) => nearMiss)), 'point');
  const behind = count(Fraction.sum(near.map(({ criterion }) => criterion.points)).rounded(), 'point');
  const what = near.length > 2 ? `${near.length} criteria` : list(near.map(({ criterion }) => criterion.id));
  return [
    {
      kind: 'near-gate',
      message: `It is ${short} short of the gate before ${what}, worth ${behind}. Open the gate if the work deserves it.`,
    },
  ];
}
