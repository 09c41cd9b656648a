import { DateTime } from 'luxon';
import type { Assignment } from '../model/assignment.ts';
import { type Extension, noMarks } from '../model/marks.ts';
import type { Moment } from '../model/policy.ts';
import { dueFor, instantOf } from './lateness.ts';

/** The time that the author named or, if that is later, the last at which anybody can still hand in for points. */
export function releaseTime(
  release: Moment,
  { policy, rubric }: Assignment,
  extensions: Extension[],
  term = { standingDays: 0, lateDays: 0 },
): DateTime {
  const { deadline = { due: release, graceMs: 0 }, timeZone } = policy;
  const { perDay, lastDay = Number.POSITIVE_INFINITY } = deadline;
  const pointsOf = (some: Assignment['rubric']): number => some.reduce((sum, { points }) => sum + points, 0);
  const cost = perDay && perDay.points + (perDay.percent * pointsOf(rubric.filter(({ bonus }) => !bonus))) / 100;
  // Ten years stands for late work that is taken for ever.
  const lateDays = cost === undefined ? 0 : Math.min(lastDay, Math.ceil(pointsOf(rubric) / cost) || 0, 3650);
  const closings = [...(policy.deadline ? [undefined] : []), ...extensions].map((extension) =>
    dueFor(deadline, {}, { ...noMarks, extension, standingDays: policy.deadline && term.standingDays }, timeZone)
      .plus({ days: lateDays + (policy.deadline ? term.lateDays : 0) })
      .plus(deadline.graceMs),
  );
  return DateTime.max(instantOf(release, timeZone), ...closings) as DateTime;
}
