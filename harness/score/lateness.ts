import { DateTime } from 'luxon';
import type { StudentMarks } from '../model/marks.ts';
import type { Arrival, Deadline, Moment, Policy } from '../model/policy.ts';

export type Lateness =
  | { kind: 'no-deadline' | 'time-unknown' }
  /** The LMS calls it late and gives no time, so the days cannot be counted. */
  | { kind: 'flagged' }
  /** `days` is 0 when on time. The two times are written for people. */
  | { kind: 'known'; days: number; refused: boolean; at: string; due: string };

export function latenessOf({ deadline, timeZone }: Policy, arrival: Arrival, marks: StudentMarks): Lateness {
  if (!deadline) return { kind: 'no-deadline' };
  const handedIn = marks.handedIn ?? arrival.at;
  if (!handedIn) return { kind: arrival.flaggedLate ? 'flagged' : 'time-unknown' };
  const at = instantOf(handedIn, timeZone);
  const due = dueFor(deadline, arrival, marks, timeZone);
  // Days are the calendar's: each ends at the deadline's clock time, so one may have 23 or 25 hours.
  const isWithin = (days: number): boolean => +at <= +due.plus({ days }) + deadline.graceMs;
  let days = Math.max(0, Math.floor(at.diff(due.plus(deadline.graceMs)).as('days')) - 1);
  while (!isWithin(days)) days++;
  const refused = days > 0 && (!deadline.perDay || days > (deadline.lastDay ?? days));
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
export function dueFor(deadline: Deadline, arrival: Arrival, { extension }: StudentMarks, zone?: string): DateTime {
  const moment = extension ? ('due' in extension ? extension.due : deadline.due) : (arrival.due ?? deadline.due);
  const first = instantOf(moment, zone);
  const start = moment.match(/T.*[Z+-]/) ? first : (DateTime.max(...first.getPossibleOffsets()) as DateTime);
  // "Due at 23:59" takes in all of that minute.
  const due = start.plus(/T\d\d:\d\d:/.test(moment) ? 999 - start.millisecond : 59_999);
  return extension && 'days' in extension ? due.plus({ days: extension.days }) : due;
}
