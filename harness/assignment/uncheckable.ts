import { posix } from 'node:path';
import type { Assignment, Toolchain } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';
import { isCppFile } from '../model/rule-check.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote } from '../yaml/suggest.ts';
import type { WrittenAssignment } from './assignment-schema.ts';

/** Finds the checks that some way of building would let everybody pass. */
export function reportUncheckable(assignment: Assignment, written: WrittenAssignment, report: Report): void {
  const { programs, cases, generators = {}, rules, files } = assignment;
  if (written.origin.doubts('files', 'programs')) return;
  const mayBeCpp = (pattern: string): boolean => !/^\.[\w+]+$/.test(posix.extname(pattern)) || isCppFile(pattern);
  const takesCpp = files.some(({ path }) => isCppFile(path) || /\{.*\b(c|cc|cpp)\b.*\}$/.test(path));
  const isCpp = ({ kind, when = '' }: Toolchain): boolean => kind !== 'commands' || (takesCpp && mayBeCpp(when));
  const all = Object.values(programs).flatMap(({ toolchains }) => toolchains);
  if (all.length === 0) return;

  const blamed = new Set<string>();
  for (const { program, test, place } of [...cases, ...Object.values(generators)]) {
    const toolchains = programs[program]?.toolchains ?? [];
    const byCommands = toolchains.filter(({ kind }) => kind === 'commands');
    // Beside a declared build, a language with no such errors has nothing to be found.
    const isUnchecked = byCommands.some(isCpp) || (byCommands.length > 0 && byCommands.length === toolchains.length);
    if (test.kind !== 'run' || !test.sanitize || !isUnchecked || blamed.has(program)) continue;
    blamed.add(program);
    const message = `"sanitize" needs a "cpp" or "c" build, and the program ${quote(program)} has commands.`;
    report(place, message, 'Declare the build, or write "sanitize: false" and put the sanitizers in your own command.');
  }

  const refuse = (place: Place, need: string, isPartly: boolean): void =>
    report(
      place,
      `This rule needs ${need}, so ${isPartly ? 'work in another of the languages' : 'all work'} would pass it unchecked.`,
      isPartly ? 'Add "in" with the files that it is about, if the other languages are exempt.' : 'Remove the rule.',
    );
  for (const { id, check, place } of rules) {
    const rule = written.rules?.find((each) => each.id === id);
    if (!rule || check.files.length === 0) continue;
    const isOfWarnings = check.kind === 'no-warnings';
    if (!isOfWarnings && ['unchanged', 'exact-names', 'named', 'real-zip', 'one-copy'].includes(check.kind)) continue;
    const serves = isOfWarnings ? (each: Toolchain) => each.kind !== 'commands' || each.build.length > 0 : isCpp;
    const need = isOfWarnings ? 'a build that compiles' : 'C or C++';
    const isReadable = isOfWarnings || check.files.some(({ path }) => mayBeCpp(path));
    if (!isReadable || !(all.some(serves) || (takesCpp && !isOfWarnings))) refuse(place, need, false);
    else if (!rule.in && all.some((each) => each.when && !serves(each))) refuse(place, need, true);
  }
}
