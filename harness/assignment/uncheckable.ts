import { posix } from 'node:path';
import { builderOf } from '../languages/languages.ts';
import type { Assignment, Toolchain } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';
import { isCppFile } from '../model/rule-check.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { WrittenAssignment } from './assignment-schema.ts';

/** Finds the checks that some way of building would let everybody pass. */
export function reportUncheckable(assignment: Assignment, written: WrittenAssignment, report: Report): void {
  const { programs, rules, files } = assignment;
  if (written.origin.doubts('files', 'programs')) return;
  const mayBeCpp = (pattern: string): boolean => !/^\.[\w+]+$/.test(posix.extname(pattern)) || isCppFile(pattern);
  const takesCpp = files.some(({ path }) => isCppFile(path) || /\{.*\b(c|cc|cpp)\b.*\}$/.test(path));
  const isCpp = ({ kind, when = '' }: Toolchain): boolean => kind !== 'commands' || (takesCpp && mayBeCpp(when));
  const all = Object.values(programs).flatMap(({ toolchains }) => toolchains);
  if (all.length === 0) return;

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
    const serves = isOfWarnings ? (each: Toolchain) => builderOf(each).abilities(each).warnings : isCpp;
    const need = isOfWarnings ? 'a build that compiles' : 'C or C++';
    const isReadable = isOfWarnings || check.files.some(({ path }) => mayBeCpp(path));
    if (!isReadable || !(all.some(serves) || (takesCpp && !isOfWarnings))) refuse(place, need, false);
    else if (!rule.in && all.some((each) => each.when && !serves(each))) refuse(place, need, true);
  }
}
