import { noMarks } from '../../model/marks.ts';
import type { Moment, Policy } from '../../model/policy.ts';
import { instantOf, latenessOf } from '../../score/lateness.ts';
import type { Metadata } from './metadata.ts';

/** The assignment's policy, with Gradescope's dates for this student in place of its own. */
export function policyFor(policy: Policy, metadata: Metadata): { policy: Policy; note?: string } {
  const { due, closes } = datesOf(metadata);
  if (!due) return { policy };
  const { deadline } = policy;
  const refusingAfter = (last: Moment): Policy => ({
    ...policy,
    deadline: { due: last, graceMs: deadline?.graceMs ?? 0 },
  });
  const isAfter = (last: Moment): boolean => {
    const lateness = latenessOf(refusingAfter(last), { at: metadata.created_at }, noMarks);
    return lateness.kind === 'known' && lateness.refused;
  };
  if (deadline) {
    const isClosed = deadline.perDay && closes && isAfter(closes);
    return { policy: isClosed ? refusingAfter(closes) : { ...policy, deadline: { ...deadline, due } } };
  }
  const note = 'This was handed in after the due date. The score shown has no penalty for that: staff will decide.';
  return { policy: refusingAfter(closes ?? due), ...(closes && isAfter(due) && !isAfter(closes) && { note }) };
}

/** Whether this student has an extension that is still open, and ends after both the release and everybody's dates. */
export function outlastsRelease(release: Moment, metadata: Metadata, zone?: string): boolean {
  const [own = 0, usual = 0] = [metadata, { ...metadata, users: [] }].map((each) => {
    const { due, closes = due } = datesOf(each);
    return closes ? +instantOf(closes) : 0;
  });
  return own > Math.max(usual, +instantOf(release, zone), Date.now());
}

/** A group has the latest dates that any of its members has. */
function datesOf({ assignment, users }: Metadata): { due?: Moment; closes?: Moment } {
  const own = users?.length ? users.map((user) => ({ ...assignment, ...user.assignment })) : [{ ...assignment }];
  const due = latest(own.map(({ due_date }) => due_date ?? assignment?.due_date));
  const late = latest(own.map(({ late_due_date }) => late_due_date));
  return { due, closes: late && latest([late, due]) };
}

/** Gradescope's deadlines are set in minutes, and one without seconds takes in its whole minute. */
function latest(times: (Moment | null | undefined)[]): Moment | undefined {
  const known = times.flatMap((time) => time ?? []).sort((a, b) => +instantOf(a) - +instantOf(b));
  return known.at(-1)?.replace(/(T\d\d:\d\d):00(\.0+)?(?![\d.])/, '$1');
}
