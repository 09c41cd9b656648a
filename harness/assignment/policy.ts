import { join } from 'node:path';
import * as z from 'zod';
import type { Place } from '../model/diagnostic.ts';
import { type Deadline, defaultPolicy, type Policy } from '../model/policy.ts';
import { statOf } from '../yaml/folder.ts';
import type { Report } from '../yaml/mistakes.ts';
import { moment, timeZone } from '../yaml/moment.ts';
import { salvageYaml } from '../yaml/read-yaml.ts';
import { flag, formatVersion, number, pause, someText } from '../yaml/scalars.ts';
import { list, optional, placed, type Section, section } from '../yaml/shapes.ts';

const charge = z.strictObject({
  points: optional(number(), 'Points lost for each day begun.'),
  percent: optional(number({ most: 100 }), 'The percentage of the maximum that is lost for each day begun.'),
  days: optional(number({ least: 1, whole: true }), 'Work later than this many days is refused.'),
});

const deadline = z.strictObject({
  due: moment.describe("Such as 2027-03-14 23:59, in the course's time zone."),
  grace: optional(pause, 'How much later still counts as on time, such as 15min.'),
  late: z
    .union([z.enum(['refuse', 'lms']), charge])
    .describe(
      '"refuse"; "lms", if the LMS applies its own late policy; or the charge for each day: { points: 5, days: 3 }.',
    ),
});

const zone = optional(timeZone, 'The time zone of deadlines and of times from the LMS, such as America/Chicago.');

export const policyShape = {
  timeZone: zone,
  deadline: optional(deadline, 'When work is due, and what becomes of late work.'),
  attempts: optional(
    z.strictObject({
      counts: optional(z.enum(['latest', 'latest-on-time']), 'Which attempt is graded. By default the latest.'),
      perDay: optional(number({ least: 1, whole: true }), 'Further attempts on one calendar day do not count.'),
    }),
    'Which of several attempts counts.',
  ),
  secondBox: optional(
    z.strictObject({
      run: optional(flag, 'False if such programs cannot run unattended: the points for cases then await staff.'),
      exclusive: optional(flag, 'Handing in to both boxes forfeits every bonus.'),
    }),
    'For work from an extra-credit box.',
  ),
};

const days = number({ least: 0, most: 365, whole: true });
const lateDays = z.union([
  days.transform((total) => ({ total, perAssignment: undefined, except: undefined })),
  z.strictObject({
    total: days.describe('How many each student has for the term.'),
    perAssignment: optional(days, 'The most that can be spent on one assignment.'),
    except: optional(list(placed(someText)), 'Assignments on which none can be spent.'),
  }),
]);

export const courseSchema = section({
  formatVersion,
  timeZone: zone,
  lateDays: optional(lateDays, 'Days that each student may be late, over the term, at no cost.'),
});

export function readPolicy(course: string, written: Section<typeof policyShape>, report: Report): Policy {
  const { deadline, attempts, secondBox, origin } = written;
  const shared = statOf(join(course, 'course.yaml'))
    ? salvageYaml(course, 'course.yaml', { schema: courseSchema }, report)
    : undefined;
  const zone = written.timeZone ?? shared?.timeZone;
  if (!zone && (deadline || attempts?.perDay) && !origin.doubts('timeZone') && !shared?.origin.doubts('timeZone')) {
    reportMissingZone(origin.place(deadline ? 'deadline' : 'attempts'), report);
  }
  const late = deadline?.late;
  if (typeof late === 'object' && late.points === undefined && late.percent === undefined) {
    report(origin.place('deadline'), 'This does not say what a late day costs.', 'Give "late" "points" or "percent".');
  }
  return {
    ...(zone && { timeZone: zone }),
    ...(deadline && { deadline: deadlineOf(deadline) }),
    attempts: { ...defaultPolicy.attempts, ...attempts },
    secondBox: { ...defaultPolicy.secondBox, ...secondBox },
  };
}

export function reportMissingZone(place: Place, report: Report): void {
  const fix = 'Add "timeZone: America/Chicago", or your own, here or in course.yaml at the top of the course.';
  report(place, "This needs the course's time zone.", fix);
}

function deadlineOf({ due, grace = 0, late }: z.output<typeof deadline>): Deadline {
  if (late === 'lms') return { due, graceMs: grace, byLms: true };
  if (late === 'refuse') return { due, graceMs: grace };
  return { due, graceMs: grace, perDay: { points: late.points ?? 0, percent: late.percent ?? 0 }, lastDay: late.days };
}
