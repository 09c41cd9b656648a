import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { findCourse } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load-assignment.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { CourseOptions } from './options.ts';

export async function openAssignment(
  name: string,
  options: CourseOptions,
): Promise<{ course: string; assignment: Assignment }> {
  const course = await findCourse(process.cwd(), options.course);
  return { course, assignment: await loadAssignment(course, name) };
}

export async function existingPath(path: string, what: string): Promise<string> {
  if (await stat(path).catch(() => undefined)) return resolve(path);
  throw new DiagnosticError({ message: `There is no folder or file ${path}.`, fix: `Give ${what}.` });
}
