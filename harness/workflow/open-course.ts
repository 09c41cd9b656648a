import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { findCourse } from '../assignment/course.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Cache } from '../store/cache.ts';
import type { CourseOptions } from './options.ts';
import { rememberedAssignment } from './remembered-assignment.ts';

export async function openAssignment(
  name: string,
  options: CourseOptions,
  cache?: Cache,
): Promise<{ course: string; assignment: Assignment }> {
  const course = await findCourse(process.cwd(), options.course);
  if (cache) return { course, assignment: await rememberedAssignment(course, name, cache) };
  const { loadAssignment } = await import('../assignment/load-assignment.ts');
  return { course, assignment: await loadAssignment(course, name) };
}

export async function existingPath(path: string, what: string): Promise<string> {
  if (await stat(path).catch(() => undefined)) return resolve(path);
  throw new DiagnosticError({ message: `There is no folder or file ${path}.`, fix: `Give ${what}.` });
}
