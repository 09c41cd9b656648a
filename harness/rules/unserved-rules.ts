import { posix } from 'node:path';
import { languageOf } from '../languages/languages.ts';
import type { Assignment, Case, Toolchain } from '../model/assignment.ts';
import type { Report } from '../yaml/mistakes.ts';
import { reachOf } from './rule-files.ts';
import type { WrittenRule } from './rule-schema.ts';
import { ruleKindOf } from './rules.ts';

/** Finds the rules that some language or way of building would let everybody pass. */
export function reportUnservedRules(
  { programs, rules, files, cases }: Assignment,
  written: WrittenRule[],
  report: Report,
): void {
  const all = Object.values(programs).flatMap(({ toolchains }) => toolchains);
  for (const { id, check, place } of rules) {
    const [kind, rule] = [ruleKindOf(check), written.find((each) => each.id === id)];
    if (!rule || all.length === 0 || check.files.length === 0 || !(kind.asks || kind.builds)) continue;
    const { names, reads } = reachOf(kind);
    const mayRead = (glob = ''): boolean => !kind.asks || !/^\.[\w+]+$/.test(posix.extname(glob)) || reads(glob);
    const endings = (glob: string): string[] => /\{(.*)\}$/.exec(glob)?.[1]?.match(/\w+/g) ?? [];
    const isTaken = files.some(({ path }) => reads(path) || endings(path).some((ending) => reads(`a.${ending}`)));
    const isOfLanguage = (each: Toolchain): boolean =>
      each.sources?.every((path) => reads(path) || !languageOf(path)) ?? (isTaken && mayRead(each.when));
    const { need, serves } = kind.builds ?? { need: names, serves: isOfLanguage };
    const isRerun = ({ hidden, test, program }: Case): boolean =>
      !hidden && test.kind === 'run' && (programs[program]?.toolchains.some(serves) ?? true);
    const refuse = (work: string, fix: string): void =>
      report(place, `This rule needs ${need}, so ${work} would pass it unchecked.`, fix);
    if (!check.files.some(({ path }) => mayRead(path)) || !(isTaken || all.some(serves))) {
      refuse('all work', 'Remove the rule.');
    } else if (kind.runsCases && cases.length > 0 && !cases.some(isRerun)) {
      report(place, 'This rule needs a public case that runs a "c" or "cpp" build.', 'Add one, or remove the rule.');
    } else if (!rule.in && all.some((each) => each.when && !serves(each))) {
      const fix = kind.runsCases
        ? 'Remove the rule, or the other languages.'
        : 'Add "in" with the files that it is about, if the other languages are exempt.';
      refuse('work in another of the languages', fix);
    }
  }
}
