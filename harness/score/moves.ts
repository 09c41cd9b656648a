import type { Move } from '../model/move.ts';
import type { CriterionResult, Result } from '../model/result.ts';
import { list } from '../text/words.ts';

/** Why a student's score or status differs between two results, if it does. */
export function moveBetween(before: Result, after: Result): Move | undefined {
  const [from, to] = [before, after].map(({ status, score }) => ({ status, earned: score.earned })) as [
    Move['to'],
    Move['to'],
  ];
  if (from.status === to.status && from.earned === to.earned) return undefined;
  const id = after.submission;
  if (from.status !== to.status) return { id, from, to, reasons: [after.reason ?? `it was ${from.status}`] };
  const { submissionDigest, patchedDigest } = after.provenance;
  const reasons = [
    ...(submissionDigest === before.provenance.submissionDigest ? [] : ['the submission changed']),
    ...(patchedDigest === before.provenance.patchedDigest ? [] : ['the patch changed']),
    ...criterionChanges(before, after),
    ...adjustmentChanges(before, after),
  ];
  return { id, from, to, reasons };
}

/** The largest drop first. Becoming ungraded counts as the largest. */
export function dropsFirst(a: Move, b: Move): number {
  const gain = ({ from, to }: Move): number => (to.earned ?? -1e12) - (from.earned ?? 0);
  return gain(a) - gain(b) || (a.id < b.id ? -1 : 1);
}

function criterionChanges(before: Result, after: Result): string[] {
  const ids = new Set([...after.criteria, ...before.criteria].map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [old, now] = [before, after].map(({ criteria }) => criteria.find((each) => each.id === id));
    if ((old?.earned ?? 0) === (now?.earned ?? 0)) return [];
    const why = !old ? 'a new criterion' : !now ? 'no longer a criterion' : causeOf(old, now, before, after);
    return `${id} ${old?.earned ?? '-'} → ${now?.earned ?? '-'} (${why})`;
  });
}

function causeOf(old: CriterionResult, now: CriterionResult, before: Result, after: Result): string {
  if (old.mark?.points !== now.mark?.points) return now.mark ? `marked by ${now.mark.by}` : 'its mark was removed';
  if (old.gate?.state !== now.gate?.state) return `its gate is now ${now.gate?.state ?? 'gone'}`;
  const [was, is] = [verdictsIn(old, before), verdictsIn(now, after)];
  const some = (ids: string[], what: string): string[] =>
    ids.length === 0 ? [] : [`${what} ${list(ids.length > 3 ? [...ids.slice(0, 2), `${ids.length - 2} more`] : ids)}`];
  const changed = [...is.keys()].filter((id) => was.has(id) && was.get(id) !== is.get(id));
  const added = [...is.keys()].filter((id) => !was.has(id));
  const removed = [...was.keys()].filter((id) => !is.has(id));
  const passes = (id: string): boolean => is.get(id) === 'passed';
  const fails = (id: string): boolean => !passes(id);
  const causes = [
    ...(old.max === now.max ? [] : [`now worth ${now.max}, not ${old.max}`]),
    ...some(changed.filter(fails), 'now fails'),
    ...some(changed.filter(passes), 'now passes'),
    ...some(added.filter(fails), 'fails the new'),
    ...some(added.filter(passes), 'passes the new'),
    ...some(removed, 'no longer has'),
  ];
  return causes.join('; ') || 'its weights or scoring changed';
}

function verdictsIn(criterion: CriterionResult, { cases, rules }: Result): Map<string, string> {
  return new Map([
    ...cases.filter(({ id }) => criterion.cases.includes(id)).map(({ id, verdict }) => [id, verdict] as const),
    // A rule costs nothing unless it has failed.
    ...rules
      .filter(({ id }) => criterion.rules.includes(id))
      .map(({ id, verdict }) => [`rule ${id}`, verdict === 'failed' ? verdict : 'passed'] as const),
  ]);
}

function adjustmentChanges(before: Result, after: Result): string[] {
  const ids = new Set([...after.adjustments, ...before.adjustments].map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [old = [], now = []] = [before, after].map(({ adjustments }) => adjustments.filter((each) => each.id === id));
    const [was, is] = [old, now].map((some) => some.reduce((sum, { points }) => sum + points, 0));
    return was === is ? [] : `${id} ${was} → ${is} (${now[0]?.reason ?? 'it no longer applies'})`;
  });
}
