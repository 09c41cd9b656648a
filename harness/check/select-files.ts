import { posix } from 'node:path';
import picomatch from 'picomatch';
import { hasNearName, hasWantedName } from '../intake/names.ts';
import { isHeader } from '../languages/languages.ts';
import type { Assignment, Program, WantedFile } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Rule } from '../model/rule.ts';
import { holdingOf } from '../rules/rules.ts';
import { draw } from '../text/draw.ts';
import { list } from '../text/words.ts';
import { isGlob } from '../yaml/globs.ts';
import { suggest } from '../yaml/suggest.ts';

/**
 * The cases and rules that can be judged with only these files. A file that no program can run by itself is tried in
 * those that need the fewest others.
 */
export function selectByFiles(
  assignment: Assignment,
  names: string[],
): { cases: string[]; rules: Rule[]; notes: string[] } {
  const paths = names.map((name) => pathInTree(name, assignment.files));
  const chosen = new Set<string>();
  const notes: string[] = [];
  for (const path of paths) {
    const users = Object.entries(assignment.programs)
      .filter(([name]) => assignment.cases.some(({ program }) => program === name))
      .filter(([, program]) => uses(program, sourceFor(path, assignment.files)))
      .map(([name, program]) => ({ name, others: othersNeeded(program, paths, assignment.files) }));
    const fewest = users.filter(({ others }) => users.every((each) => each.others.length >= others.length));
    for (const { name } of fewest) chosen.add(name);
    const others = [...new Set(fewest.flatMap((each) => each.others))].map((each) => posix.basename(each));
    if (others.length > 0)
      notes.push(`${posix.basename(path)} cannot run alone, so its cases also use ${list(others)}.`);
  }
  return {
    cases: assignment.cases.filter(({ program }) => chosen.has(program)).map(({ id }) => id),
    rules: assignment.rules.flatMap((rule) => narrowed(rule, paths) ?? []),
    notes,
  };
}

function pathInTree(name: string, wanted: WantedFile[]): string {
  const file =
    wanted.find(({ path }) => `/${name}`.endsWith(`/${path}`)) ??
    wanted.find((each) => hasWantedName(each, name)) ??
    wanted.find((each) => hasNearName(each, name) || posix.basename(each.path) === name);
  if (file) return isGlob(file.path) ? posix.join(picomatch.scan(file.path).base, posix.basename(name)) : file.path;
  const names = wanted.map(({ path, match }) => match ?? posix.basename(path));
  throw new DiagnosticError({
    message: `${draw(name)} is not one of the files that this assignment asks for.`,
    fix: suggest(posix.basename(name), names),
  });
}

/** A header goes wherever the source of its name does. */
function sourceFor(path: string, wanted: WantedFile[]): string {
  const stem = (each: string): string => posix.parse(each).name;
  if (!isHeader(path)) return path;
  return (
    wanted.find((each) => !isHeader(each.path) && !isGlob(each.path) && stem(each.path) === stem(path))?.path ?? path
  );
}

function uses({ toolchains, standIns, staffFiles }: Program, path: string): boolean {
  if (path in standIns || path in staffFiles) return false;
  return toolchains.some((each) => !each.sources || isHeader(path) || each.sources.some(covers(path)));
}

function othersNeeded(program: Program, given: string[], wanted: WantedFile[]): string[] {
  return wanted
    .filter(({ path, optional }) => !optional && !isGlob(path) && !isHeader(path))
    .map(({ path }) => path)
    .filter((path) => !given.includes(path) && uses(program, path));
}

/** The rule as far as it concerns these files, if the others have no bearing on that. */
function narrowed(rule: Rule, paths: string[]): Rule | undefined {
  const { check } = rule;
  const own = paths.flatMap((path) =>
    check.files.filter((file) => covers(path)(file.path)).map((file) => ({ ...file, path })),
  );
  if (own.length === 0) return undefined;
  // What any one file could supply, such as a required name or a function's comment, may be in the unwritten one.
  if (holdingOf(check) === 'in-each-file') return { ...rule, check: { ...check, files: own } };
  return check.files.every(({ path }) => paths.includes(path)) ? rule : undefined;
}

function covers(path: string): (pattern: string) => boolean {
  return (pattern) => pattern === path || (isGlob(pattern) && picomatch.isMatch(path, pattern));
}
