import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { findCourse } from '../assignment/course.ts';
import { rememberedAssignment } from '../assignment/remembered-assignment.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { instantOf, written } from '../score/lateness.ts';
import { releaseTime } from '../score/release.ts';
import type { Cache } from '../store/cache.ts';
import type { CourseOptions } from './options.ts';

export interface OpenAssignment {
  course: string;
  assignment: Assignment;
  /** Sentences for staff. */
  notes: string[];
}

/** The assignment as it stands now: its hidden cases are shown if they have been released. */
export async function openAssignment(name: string, options: CourseOptions, cache?: Cache): Promise<OpenAssignment> {
  const opened = await openAsWritten(name, options, cache);
  const { course, assignment } = opened;
  const { release, show } = assignment.hiddenCases;
  if (!release || show === 'everything' || +instantOf(release, assignment.policy.timeZone) > Date.now()) return opened;
  const { loadExtensions } = await import('../marks/load-marks.ts');
  const { loadTermSettings, longestAllowance } = await import('../marks/term-settings.ts');
  const allowance = longestAllowance(name, loadTermSettings(course));
  const time = releaseTime(release, assignment, [...loadExtensions(course, assignment).values()], allowance);
  if (+time > Date.now()) {
    return {
      ...opened,
      notes: [`Hidden cases stay hidden until ${written(time)}, since work can be handed in until then.`],
    };
  }
  return { ...opened, assignment: { ...assignment, hiddenCases: { show: 'everything', release } } };
}

export async function openAsWritten(name: string, options: CourseOptions, cache?: Cache): Promise<OpenAssignment> {
  const course = await findCourse(process.cwd(), options.course);
  if (cache) return { course, assignment: await rememberedAssignment(course, name, cache), notes: [] };
  const { loadAssignment } = await import('../assignment/load-assignment.ts');
  return { course, assignment: await loadAssignment(course, name), notes: [] };
}

export async function existingPath(path: string, what: string): Promise<string> {
  if (await stat(path).catch(() => undefined)) return resolve(path);
  throw new DiagnosticError({ message: `There is no folder or file ${path}.`, fix: `Give ${what}.` });
}
