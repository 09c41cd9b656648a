import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Breach } from '../languages/breach.ts';
import type { RuleCheck, RuleFile } from '../model/rule.ts';
import { isGlob } from '../yaml/globs.ts';
import type { RuleOutcome } from './rule-kind.ts';
import { holdingOf } from './rules.ts';

interface Scope {
  /** The files that the rule is about and that were handed in, by path in the build tree. */
  paths: string[];
  missing: RuleFile[];
}

export function scopeOf({ files }: RuleCheck, handedIn: string[]): Scope {
  const pathsOf = ({ path }: RuleFile): string[] =>
    handedIn.filter((each) => each === path || (isGlob(path) && picomatch.isMatch(each, path)));
  return {
    paths: [...new Set(files.flatMap(pathsOf))],
    missing: files.filter((file) => handedIn.length === 0 || (!file.optional && pathsOf(file).length === 0)),
  };
}

/** What is not there breaks no rule, but must not earn one either. */
export function withMissingFiles(check: RuleCheck, outcome: RuleOutcome, missing: RuleFile[]): RuleOutcome {
  if (missing.length === 0 || holdingOf(check) === 'of-upload') return outcome;
  const absences = missing.map(
    ({ path, name }): Breach => ({ sentence: `${name ?? posix.basename(path)} was not handed in.`, missing: true }),
  );
  if (holdingOf(check) !== 'in-any-file') return { breaches: [...outcome.breaches, ...absences] };
  if (outcome.breaches.length === 0 && !outcome.notApplicable) return outcome;
  // What was found nowhere may be in the missing file.
  const placed = outcome.breaches.filter(({ at }) => at !== undefined);
  return {
    breaches: placed.length > 0 && placed.length === outcome.breaches.length ? placed : [...placed, ...absences],
  };
}
