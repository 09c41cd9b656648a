import { readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { DiagnosticError } from '../model/diagnostic.ts';
import { statOf } from '../yaml/folder.ts';
import { byCodePoint } from '../yaml/mistakes.ts';
import { quote, suggest, suggestPath } from '../yaml/suggest.ts';

/** The nearest folder upward that has cases/, or the explicit one, which is taken relative to `from`. */
export async function findCourse(from: string, explicit?: string): Promise<string> {
  const start = resolve(from, explicit ?? '.');
  const found = courseAbove(start);
  if (found !== undefined && (explicit === undefined || found === start)) return found;
  if (explicit === undefined) {
    throw new DiagnosticError({
      message: `There is no course here: neither ${start} nor any folder above it has a cases/ folder.`,
      fix: 'Run this inside a course, name one with --course DIR, or start one with "gradecase init NAME".',
    });
  }
  throw new DiagnosticError({
    message: statOf(start) ? `${start} is not a course: it has no cases/ folder.` : `There is no folder ${start}.`,
    fix: found === undefined ? 'Give --course the folder that holds cases/.' : `Did you mean --course ${found}?`,
  });
}

/** The folders under cases/ that have an assignment.yaml. */
export async function listAssignments(course: string): Promise<string[]> {
  const names = await subfolders(join(course, 'cases'));
  return names.filter((name) => statOf(join(course, 'cases', name, 'assignment.yaml'))?.isFile());
}

export async function confirmAssignment(course: string, name: string): Promise<void> {
  const names = await listAssignments(course);
  if (names.includes(name)) return;
  if ((await subfolders(join(course, 'cases'))).includes(name)) {
    const files = await readdir(join(course, 'cases', name));
    const misnamed = files.find((file) => /^assig\w*\.ya?ml(\.txt)?$/i.test(file));
    throw new DiagnosticError({
      message: `cases/${name}/ has no assignment.yaml.`,
      fix: misnamed ? `Rename ${misnamed} to assignment.yaml.` : 'Write one, with "files", "programs" and "rubric".',
    });
  }
  const otherwise = names.length > 0 ? suggest('', names) : 'Add one with "gradecase init NAME".';
  throw new DiagnosticError({
    message: `There is no assignment ${quote(name)} in ${join(course, 'cases')}.`,
    fix: suggestPath(name.replace(/\/+$/, ''), names, otherwise),
  });
}

/** By code point, without dot-folders. None where the folder is absent. */
export async function subfolders(folder: string): Promise<string[]> {
  if (!statOf(folder)?.isDirectory()) return [];
  const names = await readdir(folder);
  return names.filter((name) => !name.startsWith('.') && statOf(join(folder, name))?.isDirectory()).sort(byCodePoint);
}

function courseAbove(folder: string): string | undefined {
  if (statOf(join(folder, 'cases'))?.isDirectory()) return folder;
  return dirname(folder) === folder ? undefined : courseAbove(dirname(folder));
}
