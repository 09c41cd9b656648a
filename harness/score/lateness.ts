import { DateTime } from 'luxon';
import type { Extension, StudentMarks } from '../model/marks.ts';
import type { Arrival, Deadline, Moment, Policy } from '../model/policy.ts';

/** `spent` is how many of the term's late days it takes. They are not among the `days`. */
export type Lateness = { spent?: number } & Timing;

type Timing =
  | { kind: 'no-deadline' | 'time-unknown' }
  /** The LMS calls it late and gives no time, or gives one that cannot be read, so the days cannot be counted. */
  | { kind: 'flagged'; unreadTime?: string }
  /** `days` is 0 when on time. The two times are written for people. */
  | { kind: 'known'; days: number; refused: boolean; at: string; due: string };

/** Late days put the deadline off. None is spent on work that is excused, or that would be refused all the same. */
export function latenessOf(policy: Policy, arrival: Arrival, marks: StudentMarks): Lateness {
  const timing = timingOf(policy, arrival, marks);
  const { deadline } = policy;
  const decision = marks.rules.deadline?.verdict;
  // Staff may confirm that work is late without giving its time.
  const late = Math.max(timing.kind === 'known' ? timing.days : 0, decision === 'failed' ? 1 : 0);
  const spent = Math.min(late, marks.lateDays?.usable ?? 0);
  if (!deadline || deadline.byLms || spent === 0 || decision === 'passed' || isRefused(deadline, late - spent))
    return timing;
  return timing.kind === 'known' ? { ...timing, days: late - spent, refused: false, spent } : { ...timing, spent };
}

/** Whether late days pay for all of it. */
export function isCovered(lateness: Lateness): boolean {
  return lateness.spent !== undefined && (lateness.kind !== 'known' || lateness.days === 0);
}

function isRefused({ perDay, lastDay }: Deadline, days: number): boolean {
  return days > 0 && (!perDay || days > (lastDay ?? days));
}

function timingOf({ deadline, timeZone }: Policy, arrival: Arrival, marks: StudentMarks): Timing {
  if (!deadline || deadline.byLms) return { kind: 'no-deadline' };
  const handedIn = marks.handedIn ?? arrival.at;
  if (!handedIn && arrival.unreadTime) return { kind: 'flagged', unreadTime: arrival.unreadTime };
  if (!handedIn) return { kind: arrival.flaggedLate ? 'flagged' : 'time-unknown' };
  const at = instantOf(handedIn, timeZone);
  const due = dueFor(deadline, arrival, marks, timeZone);
  // Days are the calendar's: each ends at the deadline's clock time, so one may have 23 or 25 hours.
  const isWithin = (days: number): boolean => +at <= +due.plus({ days }) + deadline.graceMs;
  let days = Math.max(0, Math.floor(at.diff(due.plus(deadline.graceMs)).as('days')) - 1);
  while (!isWithin(days)) days++;
  const refused = isRefused(deadline, days);
  return { kind: 'known', days, refused, at: written(at), due: written(due) };
}

/** A clock time that comes twice, as the clocks go back, is taken as the first. */
export function instantOf(moment: Moment, zone = 'UTC'): DateTime {
  const instant = DateTime.fromISO(moment, { zone, locale: 'en-GB' });
  if (!instant.isValid) throw new RangeError(`${moment} is not a time.`);
  return moment.match(/T.*[Z+-]/) ? instant : (DateTime.min(...instant.getPossibleOffsets()) as DateTime);
}

export function written(time: DateTime): string {
  return time.toFormat(`ccc d LLL yyyy, HH:mm '(${time.zoneName})'`);
}

/** The last instant that is on time. Every doubt goes to the student. */
export function dueFor(deadline: Deadline, arrival: Arrival, marks: StudentMarks, zone?: string): DateTime {
  const own = extendedDue(deadline, arrival, marks.extension, zone);
  if (!marks.standingDays) return own;
  return DateTime.max(own, extendedDue(deadline, arrival, { days: marks.standingDays }, zone)) as DateTime;
}

function extendedDue(deadline: Deadline, arrival: Arrival, extension: Extension | undefined, zone?: string): DateTime {
  const moment = extension ? ('due' in extension ? extension.due : deadline.due) : (arrival.due ?? deadline.due);
  const first = instantOf(moment, zone);
  const start = moment.match(/T.*[Z+-]/) ? first : (DateTime.max(...first.getPossibleOffsets()) as DateTime);
  // "Due at 23:59" takes in all of that minute.
  const due = start.plus(/T\d\d:\d\d:/.test(moment) ? 999 - start.millisecond : 59_999);
  return extension && 'days' in extension ? due.plus({ days: extension.days }) : due;
}
