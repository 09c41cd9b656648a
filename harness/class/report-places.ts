// The term is worked out from every assignment's results, and `grade --out` can put those anywhere.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { digestOf } from '../model/digest.ts';
import { withPlainLineEndings } from '../model/text.ts';

const notesOf = (course: string, name: string): string => join(course, 'reports', '.elsewhere', name);

/** The assignment whose class a folder holds. */
export function gradedIn(folder: string): string | undefined {
  try {
    return JSON.parse(withPlainLineEndings(readFileSync(join(folder, 'class.json'), 'utf8'))).assignment;
  } catch {
    return undefined;
  }
}

/** Notes where a class was written. A course that cannot be written to is graded all the same. */
export async function notePlace(course: string, name: string, out: string): Promise<void> {
  if (out === join(course, 'reports', name)) return;
  const inside = relative(course, out);
  const path = inside.startsWith('..') || isAbsolute(inside) ? out : inside;
  await mkdir(notesOf(course, name), { recursive: true })
    .then(() => writeFile(join(notesOf(course, name), digestOf(path).slice(0, 16)), path))
    // The paths are of this machine alone.
    .then(() => writeFile(join(notesOf(course, name), '../.gitignore'), '*\n'))
    .catch(() => undefined);
}

/** Those outside reports/<name> that still hold its results. */
export function notedPlaces(course: string, name: string): string[] {
  const notes = notesOf(course, name);
  const paths = (existsSync(notes) ? readdirSync(notes) : []).map((file) =>
    resolve(course, readFileSync(join(notes, file), 'utf8')),
  );
  return [...new Set(paths)].filter((path) => gradedIn(path) === name).sort();
}

/**
 * The folders that may hold an assignment's results; more than one where nothing tells which. `beside` is where another
 * assignment's lie: a folder that is named alike comes first, and then reports/.
 */
export function placesOf(course: string, name: string, beside?: { name: string; out: string }): string[] {
  const [usual, noted] = [join(course, 'reports', name), notedPlaces(course, name)];
  // The longer first, since hw1 is part of hw10.
  const names = [name, beside?.name ?? name].sort((a, b) => b.length - a.length);
  const patternOf = (path: string): string => names.reduce((rest, each) => rest.replaceAll(each, '*'), path);
  const alike = beside && noted.find((path) => patternOf(path) === patternOf(beside.out));
  return alike ? [alike] : existsSync(join(usual, 'class.json')) ? [usual] : noted;
}
